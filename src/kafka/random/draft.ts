import {
  DEFAULT_SETTLE_MS,
  EXPERIMENT_FORMAT,
  type Experiment,
  type Link,
  type ProducerSpec,
  type Step,
  type TopicSpec,
} from '@offset-zero/sim';
import type { Dice } from './dice.ts';

export const FAULTS = ['kill', 'stop', 'power-off', 'wipe', 'cut', 'slow', 'isolate', 'drop-response'] as const;

type Move = (typeof FAULTS)[number] | 'start' | 'heal' | 'elect' | 'alter';

/** Short sessions and lag times fit several faults into a minute. The margins below outlast them. */
const CONFIG = {
  'broker.session.timeout.ms': 4000,
  'broker.heartbeat.interval.ms': 500,
  'replica.lag.time.max.ms': 4000,
  'replica.high.watermark.checkpoint.interval.ms': 500,
};
export const MARGIN_MS = { send: 1500, stop: 1500, admin: 2000, start: 4000, heal: 4000, fencing: 7000, shrink: 9000 };
const SLOW_LINK_MS = 200;

export const QUICK_TO_FAIL = { 'request.timeout.ms': 2000, 'delivery.timeout.ms': 3000 };
/** Only `patient` has records pending across faults: two such producers would race for the new leader's offsets. */
const PRODUCERS: ProducerSpec[] = [
  { name: 'none', settings: { acks: '0', ...QUICK_TO_FAIL } },
  { name: 'one', settings: { acks: '1', ...QUICK_TO_FAIL } },
  { name: 'once', settings: { retries: 0, ...QUICK_TO_FAIL } },
  { name: 'all', settings: QUICK_TO_FAIL },
  { name: 'patient', settings: {} },
];

export interface Size {
  brokerCounts: readonly number[];
  /** No move begins after this much waiting. */
  waitingMs: number;
}

/** Writes one experiment, move by move, knowing only which brokers it has taken down or cut off. */
export class Draft {
  private readonly ids: number[];
  private readonly topics: TopicSpec[];
  private readonly producers: ProducerSpec[];
  private readonly steps: Step[] = [];
  private readonly down = new Set<number>();
  private readonly isolated = new Set<number>();
  private hasLinkFault = false;
  private waitedMs = 0;
  private records = 0;
  private marks = 0;

  constructor(
    private readonly dice: Dice,
    private readonly size: Size,
  ) {
    this.ids = Array.from({ length: dice.pick(size.brokerCounts) }, (_, index) => index + 1);
    this.topics = ['red', 'blue'].slice(0, dice.pick([1, 2, 2])).map((name) => this.topic(name));
    this.producers = dice.shuffled(PRODUCERS).slice(0, 3);
  }

  write(seed: number, firstFault: Move): Experiment {
    for (const { name, replicas } of this.topics) for (const partition of replicas.keys()) this.send(name, partition);
    this.wait(MARGIN_MS.send);
    for (let move = firstFault; this.waitedMs < this.size.waitingMs; move = this.dice.pick(this.possibleMoves())) {
      this.wait(this.make(move));
      if (this.dice.chance(0.6)) this.sendAndWait();
      if (this.dice.chance(0.15)) this.steps.push({ type: 'poll', by: 'reader' });
      this.steps.push({ type: 'mark', name: `after-${++this.marks}-${move}` });
    }
    if (this.hasLinkFault) this.wait(this.make('heal'));
    while (this.down.size > 0) this.wait(this.make('start'));
    this.sendAndWait();
    this.steps.push({ type: 'poll', by: 'reader' });
    const settings = { 'auto.offset.reset': 'earliest', 'enable.auto.commit': false } as const;
    return {
      format: EXPERIMENT_FORMAT,
      seed,
      brokers: this.ids.map((id) => ({ id, rack: null })),
      config: CONFIG,
      topics: this.topics,
      producers: this.producers,
      consumers: [{ name: 'reader', topic: 'red', group: 'reader', settings }],
      steps: this.steps,
      actions: [],
      settleMs: DEFAULT_SETTLE_MS,
      expect: [],
      variants: {},
    };
  }

  private topic(name: string): TopicSpec {
    const { dice, ids } = this;
    const factor = dice.pick([2, 3, 3, ids.length]);
    return {
      name,
      replicas: Array.from({ length: dice.pick([1, 1, 2]) }, () => dice.shuffled(ids).slice(0, factor)),
      settings: { 'min.insync.replicas': dice.pick([1, 2, 2, 3]), 'unclean.leader.election.enable': dice.chance(0.3) },
    };
  }

  /** An isolated broker would take minutes to stop, and a minute to give up starting. */
  private reachable(areDown: boolean): number[] {
    return this.ids.filter((id) => this.down.has(id) === areDown && !this.isolated.has(id));
  }

  private possibleMoves(): Move[] {
    const running = this.reachable(false).length;
    return [
      ...(running > 0 ? (['kill', 'kill', 'stop', 'stop', 'power-off', 'power-off', 'wipe'] as const) : []),
      ...(running > 1 ? (['cut', 'cut', 'slow', 'isolate', 'drop-response'] as const) : []),
      ...this.reachable(true).flatMap(() => ['start', 'start', 'start'] as const),
      ...(this.hasLinkFault ? (['heal', 'heal'] as const) : []),
      'elect',
      'alter',
    ];
  }

  /** Returns how long the cluster needs to come to rest. */
  private make(move: Move): number {
    const { dice, steps } = this;
    const { name: topic, replicas } = dice.pick(this.topics);
    switch (move) {
      case 'cut':
      case 'slow': {
        // A link matters only if it joins a leader and its follower.
        const running = this.reachable(false);
        const [likelyLeader, ...others] = dice.pick(replicas).filter((id) => running.includes(id));
        const link = [...new Set([likelyLeader ?? [], dice.shuffled(others), running].flat())].slice(0, 2) as Link;
        this.hasLinkFault = true;
        steps.push(move === 'cut' ? { type: move, link } : { type: move, link, delayMs: SLOW_LINK_MS });
        this.send(topic);
        return move === 'cut' ? MARGIN_MS.shrink : MARGIN_MS.admin;
      }
      case 'heal':
        this.hasLinkFault = false;
        this.isolated.clear();
        steps.push({ type: move, target: 'all' });
        return MARGIN_MS.heal;
      case 'drop-response': {
        const to = dice.pick(this.producers.filter(({ name }) => name !== 'none')).name;
        steps.push({ type: move, to });
        this.send(topic, 0, to);
        return MARGIN_MS.send;
      }
      case 'elect':
        steps.push({
          type: move,
          topic,
          partition: dice.pick([...replicas.keys()]),
          election: dice.pick(['preferred', 'unclean']),
        });
        return MARGIN_MS.admin;
      case 'alter':
        steps.push({ type: move, topic, settings: { 'min.insync.replicas': dice.pick([1, 2, 3]) } });
        return MARGIN_MS.admin;
      default:
        return this.actOnBroker(move);
    }
  }

  private actOnBroker(type: 'kill' | 'stop' | 'power-off' | 'wipe' | 'isolate' | 'start'): number {
    const id = this.dice.pick(this.reachable(type === 'start'));
    this.steps.push({ type, brokers: [id] });
    if (type === 'start') this.down.delete(id);
    else (type === 'isolate' ? this.isolated : this.down).add(id);
    if (type === 'isolate') this.hasLinkFault = true;
    if (type === 'start' || type === 'stop') return MARGIN_MS[type];
    // Sometimes a record meets a failure that the controller has not noticed yet.
    if (this.dice.chance(0.3)) {
      this.wait(MARGIN_MS.send / 3);
      this.send();
    }
    return MARGIN_MS.fencing;
  }

  private send(
    to: string = this.dice.pick(this.topics).name,
    partition: number = this.dice.pick([...(this.topics.find(({ name }) => name === to)?.replicas.keys() ?? [])]),
    by: string = this.dice.pick(this.producers).name,
  ): void {
    const flush = by !== 'patient';
    this.steps.push({
      type: 'send',
      by,
      to,
      key: null,
      value: `r${this.records++}`,
      partition,
      ...(flush && { flush }),
    });
    // Nothing tells these two when the record is written, and the next send might overtake it.
    if (by === 'patient' || by === 'none') this.wait(MARGIN_MS.send / 3);
  }

  private sendAndWait(): void {
    this.send();
    this.wait(MARGIN_MS.send);
  }

  private wait(ms: number): void {
    const last = this.steps.at(-1);
    if (last?.type === 'wait') last.ms += ms;
    else this.steps.push({ type: 'wait', ms });
    this.waitedMs += ms;
  }
}
