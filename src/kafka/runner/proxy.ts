import { connect, type Socket } from 'node:net';
import { LOOPBACK } from './ports.ts';

const PRODUCE_API_KEY = 0;
const VOTE_API_KEY = 52;
const SIZE_BYTES = 4;
/** Places in a frame, counting its size. */
const REQUEST = { apiKey: 4, correlationId: 8, clientIdLength: 12, clientId: 14 } as const;
const RESPONSE = { correlationId: 4 } as const;

export interface Frame {
  isProduceResponse?: boolean;
  isVoteRequest?: boolean;
}

/** Decides what becomes of a frame: a delay in milliseconds, silence, or a reset of its connection. */
export type Judge = (connection: Connection, frame: Frame) => number | 'drop' | 'reset';

/** Carries Kafka's frames between a caller and a node, in order. */
export class Connection {
  /** From the first request. It names the caller. */
  clientId = '';
  private readonly server: Socket;
  private readonly produceIds = new Set<number>();

  constructor(
    private readonly client: Socket,
    port: number,
    private readonly judge: Judge,
  ) {
    this.server = connect({ host: LOOPBACK, port, noDelay: true });
    this.relay(client, this.server, (request) => {
      const end = REQUEST.clientId + request.readInt16BE(REQUEST.clientIdLength);
      this.clientId ||= request.toString('utf8', REQUEST.clientId, end);
      if (request.readInt16BE(REQUEST.apiKey) === PRODUCE_API_KEY) {
        this.produceIds.add(request.readInt32BE(REQUEST.correlationId));
      }
      return { isVoteRequest: request.readInt16BE(REQUEST.apiKey) === VOTE_API_KEY };
    });
    this.relay(this.server, client, (response) => ({
      isProduceResponse: this.produceIds.delete(response.readInt32BE(RESPONSE.correlationId)),
    }));
  }

  reset(): void {
    this.client.destroy();
    this.server.destroy();
  }

  private relay(from: Socket, to: Socket, inspect: (frame: Buffer) => Frame): void {
    let queue = Promise.resolve();
    const later = (delayMs: number, act: () => void): void => {
      const due = delayMs > 0 ? new Promise((resolve) => setTimeout(resolve, delayMs).unref()) : undefined;
      queue = queue.then(() => due).then(act);
    };
    let unread: Buffer = Buffer.alloc(0);
    from.on('data', (chunk: Buffer) => {
      unread = unread.length === 0 ? chunk : Buffer.concat([unread, chunk]);
      while (unread.length >= SIZE_BYTES && unread.length >= SIZE_BYTES + unread.readUInt32BE(0)) {
        const frame = unread.subarray(0, SIZE_BYTES + unread.readUInt32BE(0));
        unread = unread.subarray(frame.length);
        // Too short for a Kafka request: something else has found the port.
        const isForeign = from === this.client && frame.length < REQUEST.clientId;
        const verdict = isForeign ? 'reset' : this.judge(this, inspect(frame));
        if (verdict === 'reset') return this.reset();
        if (verdict !== 'drop') later(verdict, () => to.write(frame));
      }
    });
    // Resets are routine here, and 'close' follows each.
    from.on('error', () => {});
    from.on('close', () => later(0, () => to.destroySoon()));
  }
}
