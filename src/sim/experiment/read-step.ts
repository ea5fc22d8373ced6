import * as v from 'valibot';
import { type Path, unknownName } from './problem.ts';
import { duration, flag, isMapping, name, positiveNumber, type Reader, text, wholeNumber } from './reader.ts';
import type { BrokerFault, BrokerSpec, Link, SendStep, Step } from './types.ts';

interface StepSource {
  reader: Reader;
  path: Path;
  raw: unknown;
  brokers: readonly BrokerSpec[];
}

type StepReader = (source: StepSource) => Step | undefined;

const link: v.GenericSchema<unknown, Link> = v.pipe(
  v.array(wholeNumber, 'link'),
  v.check((ends) => ends.length === 2 && ends[0] !== ends[1], 'link'),
  v.transform((ends) => ends as Link),
);

const SEND_FIELDS = {
  by: name,
  to: name,
  key: v.nullish(text, null),
  value: v.optional(v.nullable(text), ''),
  count: v.optional(positiveNumber),
  size: v.optional(wholeNumber),
  partition: v.optional(wholeNumber),
  headers: v.optional(v.unknown()),
  age: v.optional(duration),
  flush: v.optional(flag),
  every: v.optional(duration),
};

function readSend({ reader, path, raw }: StepSource): Step | undefined {
  const fields = reader.fields(path, SEND_FIELDS, raw);
  if (!fields) return undefined;
  const { age, every, headers, ...same } = fields;
  if (every !== undefined && same.flush) return reader.refuse(path, { code: 'conflict', conflict: 'flush-or-every' });
  if (same.size !== undefined && same.value === null) {
    return reader.refuse([...path, 'size'], { code: 'conflict', conflict: 'size-of-tombstone' });
  }
  const step: SendStep = { type: 'send', ...same };
  if (age !== undefined) step.ageMs = age;
  if (every !== undefined) step.everyMs = every;
  if (headers !== undefined) {
    const entries = Object.entries(reader.mapping([...path, 'headers'], headers));
    step.headers = Object.fromEntries(
      entries.map(([key, value]) => [key, reader.value([...path, 'headers', key], text, value) ?? '']),
    );
  }
  return step;
}

/** `poll: reader` is short for `poll: { by: reader }`, and so on for each step that needs only a client. */
function withClient(field: 'by' | 'to', raw: unknown): unknown {
  return typeof raw === 'string' ? { [field]: raw } : raw;
}

function consumerStep(type: 'process' | 'commit' | 'pause' | 'close' | 'crash'): StepReader {
  return ({ reader, path, raw }) => {
    const fields = reader.fields(path, { by: name }, withClient('by', raw));
    return fields && { type, ...fields };
  };
}

function brokerFault(type: BrokerFault): StepReader {
  return ({ reader, path, raw, brokers }) => {
    if (!isMapping(raw)) {
      const ids = v.safeParse(v.array(wholeNumber), Array.isArray(raw) ? raw : [raw]);
      return ids.success ? { type, brokers: ids.output } : reader.expected(path, 'broker-target', raw);
    }
    const rack = reader.fields(path, { rack: text }, raw)?.rack;
    if (rack === undefined) return undefined;
    const ids = brokers.filter((broker) => broker.rack === rack).map((broker) => broker.id);
    const racks = brokers.flatMap((broker) => broker.rack ?? []);
    return ids.length > 0 ? { type, brokers: ids } : reader.refuse([...path, 'rack'], unknownName('rack', rack, racks));
  };
}

function readSeek({ reader, path, raw }: StepSource): Step | undefined {
  const to = v.config(v.union([v.picklist(['earliest', 'latest']), wholeNumber]), { message: 'seek-target' });
  const entries = { by: name, partition: v.optional(wholeNumber, 0), to: v.optional(to), ago: v.optional(duration) };
  const fields = reader.fields(path, entries, raw);
  if (!fields) return undefined;
  if ((fields.to === undefined) === (fields.ago === undefined)) {
    return reader.refuse(path, { code: 'conflict', conflict: 'to-or-ago' });
  }
  return { type: 'seek', by: fields.by, partition: fields.partition, to: fields.to ?? { agoMs: fields.ago ?? 0 } };
}

const STEP_READERS: Record<Step['type'], StepReader> = {
  send: readSend,
  wait({ reader, path, raw }) {
    const ms = reader.value(path, duration, raw);
    return ms === undefined ? undefined : { type: 'wait', ms };
  },
  mark({ reader, path, raw }) {
    const mark = reader.value(path, name, raw);
    return mark === undefined ? undefined : { type: 'mark', name: mark };
  },
  poll({ reader, path, raw }) {
    const entries = { by: name, max: v.optional(positiveNumber), process: v.optional(flag) };
    const fields = reader.fields(path, entries, withClient('by', raw));
    return fields && { type: 'poll', ...fields };
  },
  consume({ reader, path, raw }) {
    const fields = reader.fields(path, { by: name, every: v.optional(duration, '0ms') }, withClient('by', raw));
    return fields && { type: 'consume', by: fields.by, everyMs: fields.every };
  },
  process: consumerStep('process'),
  commit: consumerStep('commit'),
  pause: consumerStep('pause'),
  close: consumerStep('close'),
  crash: consumerStep('crash'),
  seek: readSeek,
  stop: brokerFault('stop'),
  kill: brokerFault('kill'),
  'power-off': brokerFault('power-off'),
  wipe: brokerFault('wipe'),
  start: brokerFault('start'),
  isolate: brokerFault('isolate'),
  cut({ reader, path, raw }) {
    const ends = reader.value(path, link, raw);
    return ends && { type: 'cut', link: ends };
  },
  slow({ reader, path, raw }) {
    const fields = reader.fields(path, { link, delay: duration }, raw);
    return fields && { type: 'slow', link: fields.link, delayMs: fields.delay };
  },
  heal({ reader, path, raw }) {
    const target = v.safeParse(v.union([v.literal('all'), link, wholeNumber]), raw);
    return target.success ? { type: 'heal', target: target.output } : reader.expected(path, 'heal-target', raw);
  },
  'drop-response'({ reader, path, raw }) {
    const fields = reader.fields(path, { to: name }, withClient('to', raw));
    return fields && { type: 'drop-response', ...fields };
  },
  'add-partitions'({ reader, path, raw }) {
    const fields = reader.fields(path, { topic: name, total: positiveNumber }, raw);
    return fields && { type: 'add-partitions', ...fields };
  },
  alter({ reader, path, raw }) {
    if (!isMapping(raw)) return reader.expected(path, 'mapping', raw);
    const settings = reader.settings(path, 'topic', raw, ['topic']);
    const fields = reader.value(path, v.object({ topic: name }), raw);
    return fields && { type: 'alter', topic: fields.topic, settings };
  },
  elect({ reader, path, raw }) {
    const type = v.picklist(['preferred', 'unclean'], 'election');
    const fields = reader.fields(path, { topic: name, partition: v.optional(wholeNumber, 0), type }, raw);
    return fields && { type: 'elect', topic: fields.topic, partition: fields.partition, election: fields.type };
  },
};

export function readStep(reader: Reader, path: Path, raw: unknown, brokers: readonly BrokerSpec[]): Step | undefined {
  const [entry, ...others] = isMapping(raw) ? Object.entries(raw) : [];
  if (!entry || others.length > 0) return reader.expected(path, 'one-step', raw);
  const [type, argument] = entry;
  if (!Object.hasOwn(STEP_READERS, type)) {
    return reader.refuse([...path, type], unknownName('step', type, Object.keys(STEP_READERS)));
  }
  return STEP_READERS[type as Step['type']]({ reader, path: [...path, type], raw: argument, brokers });
}
