import { createServer, type Server } from 'node:net';
import type { Link } from '@offset-zero/sim';
import { listen } from './ports.ts';
import { Connection, type Frame, type Judge } from './proxy.ts';

/** What a proxy stands before: a node's listener for other nodes, the lone controller, or a listener for clients. */
export type Destination = number | 'controller' | 'clients';

const linkName = (ends: Link): string => `${Math.min(...ends)}-${Math.max(...ends)}`;

/** A broker calls itself `broker-2-fetcher-0` to a leader, and `raft-client-2` or just `2` to the controller. */
const callerOf = ({ clientId }: Connection): number => Number(/\d+/.exec(clientId)?.[0]);

/** The faults of the network, applied by proxies that the nodes advertise in place of their own ports. */
export class Network {
  /** The node that no fault touches. Its transaction coordinator and the brokers call on each other. */
  outsider: number | null = null;
  private readonly servers: Server[] = [];
  private readonly connections = new Map<Connection, Destination>();
  private readonly faults = new Map<string, { link: Link; isCut: boolean; delayMs: number }>();
  private readonly isolated = new Set<number>();
  private readonly silenced = new Set<string>();
  private readonly losingResponse = new Set<string>();

  /** While it is set, only this voter's requests for votes arrive, so only it can win. */
  onlyCandidate: number | undefined;

  async proxy(port: number, targetPort: number, destination: Destination): Promise<void> {
    const server = createServer({ noDelay: true }, (socket) => {
      const connection = new Connection(socket, targetPort, (from, frame) => this.judge(from, destination, frame));
      this.connections.set(connection, destination);
      socket.on('close', () => this.connections.delete(connection));
    });
    this.servers.push(await listen(server, port));
  }

  cut(link: Link): void {
    this.faultOn(link).isCut = true;
  }

  slow(link: Link, delayMs: number): void {
    this.faultOn(link).delayMs = delayMs;
  }

  isolate(broker: number): void {
    this.isolated.add(broker);
  }

  heal(target: Link | number | 'all'): void {
    const blocked = [...this.connections].filter(([connection, to]) => this.isBlocked(connection, to));
    for (const [name, { link }] of this.faults) {
      const isMeant =
        typeof target === 'object' ? name === linkName(target) : target === 'all' || link.includes(target);
      if (isMeant) this.faults.delete(name);
    }
    if (target === 'all') this.isolated.clear();
    if (typeof target === 'number') this.isolated.delete(target);
    for (const [connection, to] of blocked) if (!this.isBlocked(connection, to)) connection.reset();
  }

  dropNextProduceResponse(clientId: string): void {
    this.losingResponse.add(clientId);
  }

  /** Nothing that the client says during `work` arrives, and its connections end with it. */
  async silence(clientId: string, work: () => Promise<unknown>): Promise<void> {
    this.silenced.add(clientId);
    await work();
    for (const [connection, to] of this.connections) {
      if (to === 'clients' && connection.clientId === clientId) connection.reset();
    }
    this.silenced.delete(clientId);
  }

  close(): void {
    for (const server of this.servers) server.close();
    for (const connection of this.connections.keys()) connection.reset();
  }

  private faultOn(link: Link): { isCut: boolean; delayMs: number } {
    const fault = this.faults.get(linkName(link)) ?? { link, isCut: false, delayMs: 0 };
    this.faults.set(linkName(link), fault);
    return fault;
  }

  private isBlocked(connection: Connection, to: Destination): boolean {
    if (to === 'clients') return this.silenced.has(connection.clientId);
    const from = callerOf(connection);
    if (from === to || to === this.outsider || (from === this.outsider && to !== 'controller')) return false;
    if (this.isolated.has(from)) return true;
    return to !== 'controller' && (this.isolated.has(to) || this.faults.get(linkName([from, to]))?.isCut === true);
  }

  private judge(connection: Connection, to: Destination, frame: Frame): ReturnType<Judge> {
    if (this.isBlocked(connection, to)) return 'drop';
    if (frame.isVoteRequest && callerOf(connection) !== (this.onlyCandidate ?? callerOf(connection))) return 'reset';
    if (frame.isProduceResponse && this.losingResponse.delete(connection.clientId)) return 'reset';
    return typeof to === 'number' ? (this.faults.get(linkName([callerOf(connection), to]))?.delayMs ?? 0) : 0;
  }
}
