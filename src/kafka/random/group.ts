import { type ConsumerSpec, type Experiment, OFFSETS_TOPIC, type Step, type TopicSpec } from '@offset-zero/sim';
import type { Dice } from './dice.ts';
import { FAULTS, QUICK_TO_FAIL } from './draft.ts';

export const GROUP = 'workers';
export const GROUP_MOVES = ['commit', 'choose-offset', 'stall', 'work-slowly', 'close', 'crash'] as const;

type GroupMove = (typeof GROUP_MOVES)[number];

export interface GroupStyle {
  protocol: 'classic' | 'consumer';
  isStatic: boolean;
  firstMove: GroupMove;
}

export const JOBS_TOPIC = 'jobs';
const FEEDER = 'feeder';
const MEMBERS = ['ann', 'bob'];
const PARTITIONS = [0, 1];
const JOBS = 10;
const POLL_INTERVAL_MS = 4000;
/** One record outlasts the poll interval, and the work is stopped in the middle of the second. */
const SLOW_WORK = { everyMs: 6000, forMs: 8500 };
const STALL_MS = 7000;
const SESSION_END_MS = 9000;
const CLASSIC = { 'session.timeout.ms': 6000, 'heartbeat.interval.ms': 500 };
/** Under the consumer protocol one member must hear that it loses a partition, and then another that it gains it. */
const REBALANCE_MS = { classic: 2000, consumer: 9000 };

const wait = (ms: number): Step => ({ type: 'wait', ms });

/** The same faults, met by a group of two that makes a move of its own after each. */
export function withGroup(experiment: Experiment, dice: Dice, style: GroupStyle): Experiment {
  const rebalance = wait(REBALANCE_MS[style.protocol]);
  const joined = new Set<string>();
  const read = (by: string): Step[] => {
    const isNewcomer = joined.size > 0 && !joined.has(by);
    joined.add(by);
    return [{ type: 'poll', by, max: dice.pick([1, 2]) }, ...(isNewcomer ? [rebalance] : [])];
  };
  const make = (move: GroupMove): Step[] => {
    const by = dice.pick(MEMBERS);
    const reading = read(by);
    const commit: Step = { type: 'commit', by };
    switch (move) {
      case 'commit':
        return [...reading, commit];
      case 'choose-offset':
        return [...reading, { ...commit, partition: dice.pick(PARTITIONS), offset: dice.pick([0, 1, 3, 99]) }];
      case 'stall':
        return [...reading, { type: 'stall', by, forMs: STALL_MS }, commit, rebalance];
      case 'work-slowly':
        return [
          ...reading,
          { type: 'consume', by, everyMs: SLOW_WORK.everyMs },
          wait(SLOW_WORK.forMs),
          { type: 'pause', by },
          rebalance,
        ];
      default:
        joined.delete(by);
        return [
          ...reading,
          { type: move, by },
          ...(move === 'crash' || style.isStatic ? [wait(SESSION_END_MS)] : []),
          rebalance,
        ];
    }
  };
  // With records waiting in two partitions, which of them a short poll returns is a race between fetches.
  const backlog = { value: 'j{n}', count: JOBS, partition: dice.pick(PARTITIONS), flush: true };
  const opening: Step[] = [{ type: 'send', by: FEEDER, to: JOBS_TOPIC, key: null, ...backlog }, ...read('ann')];
  let moves = 0;
  const steps = experiment.steps.flatMap((step): Step[] => {
    if (step.type === 'mark') return [...make(moves++ === 0 ? style.firstMove : dice.pick(GROUP_MOVES)), step];
    // Sometimes a commit meets a failure that nobody has noticed yet.
    const isMet = FAULTS.some((fault) => fault === step.type) && joined.size > 0 && dice.chance(0.3);
    return isMet ? [step, { type: 'commit', by: dice.pick([...joined]) }] : [step];
  });
  const closing = [...joined].flatMap(read);
  const jobs = { name: JOBS_TOPIC, replicas: placement(experiment, dice, PARTITIONS.length), settings: {} };
  return {
    ...experiment,
    topics: [...experiment.topics, jobs],
    producers: [...experiment.producers, { name: FEEDER, settings: QUICK_TO_FAIL }],
    consumers: [...experiment.consumers, ...members(style, dice)],
    steps: [...opening, ...steps, ...closing],
  };
}

/** The same experiment with the groups' coordinator on brokers that fail. */
export function withOffsetsTopic(experiment: Experiment, dice: Dice): Experiment {
  const offsets: TopicSpec = {
    name: OFFSETS_TOPIC,
    replicas: placement(experiment, dice, 1),
    settings: { 'min.insync.replicas': dice.pick([1, 2]) },
  };
  return { ...experiment, topics: [...experiment.topics, offsets] };
}

function placement({ brokers }: Experiment, dice: Dice, partitions: number): number[][] {
  const factor = dice.pick([2, 3]);
  return Array.from({ length: partitions }, () => dice.shuffled(brokers.map(({ id }) => id)).slice(0, factor));
}

function members({ protocol, isStatic }: GroupStyle, dice: Dice): ConsumerSpec[] {
  const assignor = dice.pick(['range', 'roundrobin', 'cooperative-sticky'] as const);
  const settings: ConsumerSpec['settings'] = {
    'auto.offset.reset': 'earliest',
    'enable.auto.commit': dice.chance(0.3),
    'auto.commit.interval.ms': 500,
    'max.poll.interval.ms': POLL_INTERVAL_MS,
    'max.poll.records': dice.pick([1, 3]),
    'default.api.timeout.ms': 10_000,
    'request.timeout.ms': 7000,
    ...(protocol === 'classic'
      ? { ...CLASSIC, 'partition.assignment.strategy': assignor }
      : { 'group.protocol': protocol }),
  };
  const instanceIds = dice.shuffled(['pod-1', 'pod-2']);
  return MEMBERS.map((name, place) => ({
    name,
    topic: JOBS_TOPIC,
    group: GROUP,
    settings: { ...settings, ...(isStatic && { 'group.instance.id': instanceIds[place] }) },
  }));
}
