import type { Conflict } from '../experiment/problem.ts';
import type { Link, Step } from '../experiment/types.ts';
import { required } from '../kernel/assert.ts';
import { eachWithCause, recordFact, schedule } from '../kernel/events.ts';
import { command } from '../kernel/kernel.ts';
import type { Packet } from '../kernel/state.ts';
import { hold, release, releaseNow, type Task } from '../kernel/task.ts';
import { machineOf } from '../observe/links.ts';
import { takeSnapshot } from '../observe/outcome.ts';
import { sharing } from '../observe/sharing.ts';
import type { Command } from '../protocol/context.ts';
import type { FactBody } from '../protocol/facts.ts';
import { CONTROLLER } from '../protocol/messages.ts';
import { ADMIN_MS } from '../protocol/process.ts';
import type { World } from '../world.ts';
import { cutLink, heal, isolate, resolveNodes, slowLink } from './faults.ts';

/** Every kind of step: what its file says, how it is performed, and what undoes it. */

/** What a field holds. The names of clients, topics and brokers are checked against the experiment's. */
export type FieldKind =
  | ('producer' | 'consumer' | 'topic' | 'brokers' | 'assignment' | 'link' | 'heal-target')
  | ('name' | 'key' | 'value' | 'headers' | 'flag' | 'count' | 'number' | 'duration' | 'election')
  /** These take several keys of the mapping: `to` or `ago`; every key that is no other field. */
  | ('seek-target' | 'topic-settings');

export interface Field {
  is: FieldKind;
  /** Its name in a file, where that differs. */
  as?: string;
  /** Present if it may be left out, with what a file would say instead. */
  otherwise?: [unknown?];
}

export interface StepKind<Type extends Step['type'] = Step['type']> {
  fields: Record<Exclude<keyof (Step & { type: Type }), 'type'>, Field>;
  /** `always`: the step's only field is written bare, as in `wait: 1s`. `alone`: so may its first, as in `poll: a`. */
  bare?: 'always' | 'alone';
  /** Fields that can't go together, and the one to blame. */
  conflict?(step: Step & { type: Type }): [Conflict, field?: string] | false;
  perform(world: World, step: Command<Type>): void;
  repair?(step: Step & { type: Type }): Step[];
}

const maybe = (is: FieldKind, ...otherwise: [unknown?]): Field => ({ is, otherwise });
const BY_CONSUMER = { by: { is: 'consumer' } } as const;
const TOPIC = { topic: { is: 'topic' } } as const;

function toConsumer(world: World, step: Packet & { by: string }): void {
  command(world, required(world.clients.consumer, step.by), step);
}

function toProducer(world: World, step: Packet & { by: string }): void {
  command(world, required(world.clients.producer, step.by), step);
}

/** The consumer has the offsets, and its stall is the application's. */
function sendOffsets(world: World, step: Command<'send-offsets'>): void {
  const address = required(world.clients.consumer, step.of);
  const addressed = { ...step, address, producer: required(world.clients.producer, step.by) };
  command(world, address, addressed);
}

function toController(world: World, step: Packet & { task: Task }): void {
  command(world, CONTROLLER, step);
  release(world, hold(step.task), ADMIN_MS);
}

function toBrokers(world: World, step: Packet & { brokers: number[] }): void {
  for (const id of resolveNodes(world, step.brokers)) command(world, machineOf(world, id).address, step);
}

const producerStep = { fields: { by: { is: 'producer' } }, bare: 'alone', perform: toProducer } as const;
const consumerStep = { fields: BY_CONSUMER, bare: 'alone', perform: toConsumer } as const;
const brokerStep = { fields: { brokers: { is: 'brokers' } }, bare: 'always', perform: toBrokers } as const;
const processEnd = {
  ...brokerStep,
  repair: ({ brokers }: { brokers: number[] }): Step[] => [{ type: 'start', brokers }],
};
const healLink = ({ link }: { link: Link }): Step[] => [{ type: 'heal', target: link }];

const KINDS: { [Type in Step['type']]: StepKind<Type> } = {
  send: {
    fields: {
      by: { is: 'producer' },
      to: { is: 'topic' },
      value: maybe('value', ''),
      count: maybe('count'),
      size: maybe('number'),
      partition: maybe('number'),
      flush: maybe('flag'),
      headers: maybe('headers'),
      key: maybe('key', null),
      ageMs: { ...maybe('duration'), as: 'age' },
      aheadMs: { ...maybe('duration'), as: 'ahead' },
      everyMs: { ...maybe('duration'), as: 'every' },
    },
    conflict({ everyMs, flush, size, value }) {
      if (everyMs !== undefined && flush) return ['flush-or-every'];
      return size !== undefined && value === null && ['size-of-tombstone', 'size'];
    },
    perform: toProducer,
  },
  'begin-transaction': producerStep,
  'commit-transaction': producerStep,
  'abort-transaction': producerStep,
  'crash-producer': producerStep,
  'send-offsets': { fields: { ...producerStep.fields, of: { is: 'consumer' } }, perform: sendOffsets },
  wait: {
    fields: { ms: { is: 'duration' } },
    bare: 'always',
    perform: (world, { ms, task }) => schedule(world, ms, null, releaseNow, hold(task)),
  },
  mark: { fields: { name: { is: 'name' } }, bare: 'always', perform: mark },

  poll: { ...consumerStep, fields: { ...BY_CONSUMER, max: maybe('count'), process: maybe('flag') } },
  consume: { ...consumerStep, fields: { ...BY_CONSUMER, everyMs: { ...maybe('duration', '0ms'), as: 'every' } } },
  process: consumerStep,
  commit: {
    ...consumerStep,
    fields: { ...BY_CONSUMER, offset: maybe('number'), partition: maybe('number') },
    conflict: ({ offset, partition }) =>
      offset === undefined && partition !== undefined && ['partition-needs-offset', 'partition'],
  },
  stall: { fields: { ...BY_CONSUMER, forMs: { is: 'duration', as: 'for' } }, perform: toConsumer },
  pause: consumerStep,
  close: consumerStep,
  crash: consumerStep,
  seek: { fields: { ...BY_CONSUMER, partition: maybe('number', 0), to: { is: 'seek-target' } }, perform: toConsumer },

  stop: processEnd,
  kill: processEnd,
  'power-off': processEnd,
  wipe: processEnd,
  start: brokerStep,
  isolate: {
    ...brokerStep,
    perform: (world, { brokers }) => eachWithCause(world, resolveNodes(world, brokers), (id) => isolate(world, id)),
    repair: ({ brokers }) => brokers.map((target) => ({ type: 'heal', target })),
  },
  cut: {
    fields: { link: { is: 'link' } },
    bare: 'always',
    perform: (world, { link }) => cutLink(world, link),
    repair: healLink,
  },
  slow: {
    fields: { link: { is: 'link' }, delayMs: { is: 'duration', as: 'delay' } },
    perform: (world, { link, delayMs }) => slowLink(world, link, delayMs),
    repair: healLink,
  },
  heal: {
    fields: { target: { is: 'heal-target' } },
    bare: 'always',
    perform: (world, { target }) => heal(world, target),
  },
  'drop-response': {
    fields: { to: { is: 'producer' } },
    bare: 'alone',
    perform: ({ drops, clients }, { to }) =>
      drops.push({ to: required(clients.producer, to), type: 'produce-response' }),
  },

  'add-partitions': { fields: { ...TOPIC, total: { is: 'count' } }, perform: toController },
  alter: { fields: { ...TOPIC, settings: { is: 'topic-settings' } }, perform: toController },
  reassign: {
    fields: { ...TOPIC, partition: maybe('number', 0), replicas: { is: 'assignment' } },
    perform: toController,
  },
  elect: {
    fields: { ...TOPIC, partition: maybe('number', 0), election: { is: 'election', as: 'type' } },
    perform: toController,
  },
};

function mark(world: World, { name }: Command<'mark'>): void {
  const { marks } = world.journal;
  recordFact(world, { type: 'marked', name } satisfies FactBody, null);
  if (!marks.has(name)) marks.set(name, sharing(marks.get(world.lastMark), takeSnapshot(world)));
  world.lastMark = name;
}

export const STEP_TYPES = Object.keys(KINDS) as Step['type'][];

export function kindOf(type: Step['type']): StepKind {
  return KINDS[type] as StepKind;
}

export function fieldsOf(type: Step['type']): [key: string, Field][] {
  return Object.entries<Field>(kindOf(type).fields);
}
