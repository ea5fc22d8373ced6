import { once } from 'node:events';
import { Agent, type IncomingMessage, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { createParser } from 'eventsource-parser';

/** One device with its own connections. It uses node:http, as `fetch` would cost the bench more than the server. */
export class Device {
  readonly #agent = new Agent({ keepAlive: true });
  readonly #origin: string;
  readonly #credential: string;

  constructor(origin: string, credential: string) {
    this.#origin = origin;
    this.#credential = credential;
  }

  async call<Reply>(path: string, body?: unknown): Promise<Reply> {
    const response = await this.#send(path, body);
    const reply = await json(response);
    if ((response.statusCode ?? 0) >= 300) throw new Error(`${path}: ${JSON.stringify(reply)}`);
    return reply as Reply;
  }

  async listen(path: string, onData: (data: string) => void, onHeartbeat?: () => void): Promise<void> {
    const parser = createParser({ onEvent: ({ data }) => onData(data), onComment: onHeartbeat });
    const response = await this.#send(path);
    response.setEncoding('utf8').on('data', parser.feed);
    // The stream ends only when the bench cuts it.
    response.on('error', () => {});
  }

  /** As a phone does between questions. Its stream stays. */
  dropIdleConnections(): void {
    for (const socket of Object.values(this.#agent.freeSockets).flat()) socket?.destroy();
  }

  close(): void {
    this.#agent.destroy();
  }

  async #send(path: string, body?: unknown): Promise<IncomingMessage> {
    const method = body === undefined ? 'GET' : 'POST';
    const headers = { authorization: `Bearer ${this.#credential}` };
    const sent = request(`${this.#origin}/api${path}`, { agent: this.#agent, method, headers });
    return (await once(sent.end(JSON.stringify(body)), 'response'))[0];
  }
}
