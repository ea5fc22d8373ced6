import type { ConsumerSpec, SeekTarget } from '@offset-zero/sim';
import { ascending, type ConsumerSeen, type ReadSeen } from '../observation.ts';
import { type Agent, ClientError, type MemberEvent } from './agent.ts';
import type { Clock } from './clock.ts';
import { javaSettings } from './java-settings.ts';

const QUIET_MS = 2500;
/** The last part of a quiet poll is spent paused, so that no open fetch brings in a record for a later poll. */
const LAST_FETCH_MS = 600;
const CLOSE_MS = 30_000;
const FIRST_JOIN_MS = 60_000;
/** Lets the steps that waited for a stall's end go before the next poll. */
const AFTER_STALL_MS = 200;
const ENDLESS = Number.MAX_SAFE_INTEGER;

/** One consumer's steps, and what its application has seen. */
export class Consumer {
  private readonly read: ReadSeen[] = [];
  /** Returned by a poll and not processed yet. */
  private readonly held: ReadSeen[] = [];
  private destination: ReadSeen[] = this.read;
  private readonly assigned = new Set<number>();
  private error: string | null = null;
  private state: 'closed' | 'joining' | 'member' = 'closed';
  /** Counts the steps that say what the application is doing, so that a poll can tell that it was cut short. */
  private activity = 0;
  private isReading = false;
  private lastNewsMs = 0;
  private hasJoined = false;
  private stalledUntilMs = 0;
  private readonly waiting: (() => void)[] = [];

  constructor(
    readonly spec: ConsumerSpec,
    private readonly agent: Agent,
    private readonly clock: Clock,
    private readonly bootstrap: string,
    /** Whether some step has it spend time on each record. */
    private readonly isSlow: boolean = false,
  ) {
    agent.on('member', (event) => event.name === spec.name && this.hear(event));
  }

  get seen(): ConsumerSeen {
    return { read: [...this.read], assigned: ascending(this.assigned), error: this.error };
  }

  async poll(max: number = ENDLESS, processes: boolean = true): Promise<void> {
    this.destination = processes ? this.read : this.held;
    const goal = this.destination.length + max;
    const activity = await this.begin(max, 0);
    const isCurrent = (): boolean => this.activity === activity;
    const givesUpAtMs = performance.now() + FIRST_JOIN_MS;
    while (isCurrent() && this.isReading && this.destination.length < goal) {
      const leftMs = this.lastNewsMs + QUIET_MS - LAST_FETCH_MS - performance.now();
      if (!this.hasJoined && performance.now() >= givesUpAtMs) await this.pause();
      else if (this.state === 'joining') await Promise.race([this.news(), this.clock.sleep(QUIET_MS)]);
      else if (leftMs > 0) await Promise.race([this.news(), this.clock.sleep(leftMs)]);
      else await Promise.all([this.pause(), this.clock.sleep(LAST_FETCH_MS)]);
    }
    if (isCurrent()) this.isReading = false;
  }

  async consume(everyMs: number): Promise<void> {
    this.destination = this.read;
    await this.begin(ENDLESS, everyMs);
  }

  process(): void {
    this.read.push(...this.held.splice(0));
  }

  async pause(): Promise<void> {
    this.activity++;
    if (this.state !== 'closed') await this.tell({ op: 'read', records: 0, everyMs: 0 });
    this.isReading = false;
  }

  async commit(partition?: number, offset?: number): Promise<void> {
    if (this.state !== 'closed') await this.attempt({ op: 'commit', partition, offset });
  }

  /** Leaves its positions and group metadata with the agent. False if it is closed, and has none. */
  async noteProgress(): Promise<boolean> {
    if (this.state === 'closed') return false;
    await this.tell({ op: 'progress' });
    return true;
  }

  async stall(ms: number): Promise<void> {
    if (this.state !== 'closed') await this.tell({ op: 'stall', ms: ms + AFTER_STALL_MS });
    this.stalledUntilMs = performance.now() + ms;
  }

  async outwaitStall(): Promise<void> {
    while (this.stalledUntilMs > performance.now()) await this.clock.sleep(this.stalledUntilMs - performance.now());
  }

  async seek(partition: number, to: SeekTarget): Promise<void> {
    await this.join();
    while (this.state === 'joining') await this.news();
    if (this.state === 'closed') return;
    await this.attempt({
      op: 'seek',
      partition,
      target: typeof to === 'object' ? { timestamp: Date.now() - to.agoMs } : to,
    });
  }

  /** With no time to close, it is for a consumer whose words the network drops. */
  async close(timeoutMs: number = CLOSE_MS): Promise<void> {
    if (this.state === 'closed') return;
    this.activity++;
    this.state = 'closed';
    await this.tell({ op: 'close', timeoutMs });
    this.assigned.clear();
    this.held.length = 0;
    this.wake();
  }

  private async begin(records: number, everyMs: number): Promise<number> {
    const activity = ++this.activity;
    this.isReading = true;
    await Promise.all([this.join(), this.tell({ op: 'read', records, everyMs })]);
    this.lastNewsMs = performance.now();
    return activity;
  }

  private async join(): Promise<void> {
    if (this.state !== 'closed') return;
    this.state = 'joining';
    this.hasJoined = false;
    const { name, topic, group, settings } = this.spec;
    const own = {
      'bootstrap.servers': this.bootstrap,
      'client.id': name,
      'group.id': group,
      // Where records take no time the size of a batch is of no account, and with one there is none to give back.
      ...(!this.isSlow && { 'max.poll.records': 1 }),
      'enable.metrics.push': false,
    };
    await this.tell({ op: 'open', topic, settings: javaSettings({ ...settings, ...own }) });
  }

  private hear(event: MemberEvent): void {
    if (event.type === 'read') this.destination.push([event.partition, event.offset, event.value]);
    else if (event.type === 'thrown') {
      // The polls that only keep it in its group are not the application's.
      if (!event.wasReading) return;
      this.error = event.error;
      this.isReading = false;
    } else if (event.type === 'refused') {
      this.error = event.error;
      this.isReading = false;
      this.state = 'closed';
      this.assigned.clear();
      this.held.length = 0;
    } else {
      const isGain = event.type === 'assigned';
      this.hasJoined ||= isGain;
      for (const partition of event.partitions) this.assigned[isGain ? 'add' : 'delete'](partition);
      if (this.state !== 'closed') this.state = isGain ? 'member' : 'joining';
    }
    this.lastNewsMs = performance.now();
    this.wake();
  }

  private news(): Promise<void> {
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  private wake(): void {
    for (const resolve of this.waiting.splice(0)) resolve();
  }

  private async attempt(command: object): Promise<void> {
    try {
      await this.tell(command);
    } catch (error) {
      if (!(error instanceof ClientError)) throw error;
      this.error = error.exception;
    }
  }

  private tell(command: object): Promise<void> {
    return this.agent.ask('consumer', { ...command, name: this.spec.name });
  }
}
