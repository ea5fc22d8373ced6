import * as v from 'valibot';
import { ACTIVE_CONTROLLER, ACTIVE_CONTROLLER_NAME, nodeIdsOf } from '../../engine/experiment/nodes.ts';
import { type Path, unknownName } from '../../engine/experiment/problem.ts';
import type { BrokerSpec, Link, Step } from '../../engine/experiment/types.ts';
import { type Field, type FieldKind, fieldsOf, kindOf, STEP_TYPES } from '../../engine/steps/kinds.ts';
import {
  duration,
  flag,
  isMapping,
  name,
  positiveNumber,
  type Reader,
  replicaList,
  text,
  wholeNumber,
} from './reader.ts';

/** Reads any step by its descriptor. */

interface Source {
  reader: Reader;
  path: Path;
  /** Controllers too. */
  brokers: readonly BrokerSpec[];
}

type Mapping = Record<string, unknown>;

export const node = v.union(
  [
    wholeNumber,
    v.pipe(
      v.literal(ACTIVE_CONTROLLER_NAME),
      v.transform(() => ACTIVE_CONTROLLER),
    ),
  ],
  'whole-number',
);

const link: v.GenericSchema<unknown, Link> = v.pipe(
  v.array(node, 'link'),
  v.check((ends) => ends.length === 2 && ends[0] !== ends[1], 'link'),
  v.transform((ends) => ends as Link),
);

interface Codec {
  schema: v.GenericSchema;
  /** Takes over from the schema. Undefined if it has reported a problem. */
  read?(source: Source, value: unknown): unknown;
}

export const CODECS: Record<FieldKind, Codec> = {
  producer: { schema: name },
  consumer: { schema: name },
  topic: { schema: name },
  name: { schema: name },
  key: { schema: v.nullable(text) },
  value: { schema: v.nullable(text) },
  flag: { schema: flag },
  count: { schema: positiveNumber },
  number: { schema: wholeNumber },
  duration: { schema: duration },
  election: { schema: v.picklist(['preferred', 'unclean'], 'election') },
  link: { schema: link },
  assignment: { schema: v.nullable(replicaList) },
  brokers: { schema: v.unknown(), read: readBrokers },
  headers: { schema: v.unknown(), read: readHeaders },
  'heal-target': {
    schema: v.unknown(),
    read({ reader, path }, raw) {
      const target = v.safeParse(v.union([v.literal('all'), link, node]), raw);
      return target.success ? target.output : reader.expected(path, 'heal-target', raw);
    },
  },
  'seek-target': {
    schema: v.optional(
      v.config(v.union([v.picklist(['earliest', 'latest']), wholeNumber]), { message: 'seek-target' }),
    ),
  },
  'topic-settings': { schema: v.unknown() },
};

function readBrokers({ reader, path, brokers }: Source, raw: unknown): number[] | undefined {
  if (!isMapping(raw)) {
    const ids = v.safeParse(v.array(node), Array.isArray(raw) ? raw : [raw]);
    return ids.success ? ids.output : reader.expected(path, 'broker-target', raw);
  }
  const rack = reader.fields(path, { rack: text }, raw)?.rack;
  if (rack === undefined) return undefined;
  const ids = nodeIdsOf({ brokers: brokers.filter((broker) => broker.rack === rack) });
  const racks = brokers.flatMap((broker) => broker.rack ?? []);
  return ids.length > 0 ? ids : reader.refuse([...path, 'rack'], unknownName('rack', rack, racks));
}

function readHeaders({ reader, path }: Source, raw: unknown): Record<string, string> {
  const entries = Object.entries(reader.mapping(path, raw));
  return Object.fromEntries(entries.map(([key, value]) => [key, reader.value([...path, key], text, value) ?? '']));
}

function readBare(source: Source, [key, { is }]: [string, Field], raw: unknown): Mapping | undefined {
  const { schema, read } = CODECS[is];
  const value = read ? read(source, raw) : source.reader.value(source.path, schema, raw);
  return value === undefined ? undefined : { [key]: value };
}

function readMapping(source: Source, fields: [string, Field][], raw: unknown): Mapping | undefined {
  const { reader, path } = source;
  if (!isMapping(raw)) return reader.expected(path, 'mapping', raw);
  const entries: v.ObjectEntries = {};
  const step: Mapping = {};
  for (const [key, { is, as = key, otherwise }] of fields) {
    const { schema } = CODECS[is];
    // Settings come last, when the other keys are known.
    if (is === 'topic-settings') step[key] = reader.settings(path, 'topic', raw, Object.keys(entries));
    else entries[as] = otherwise ? v.optional(schema, otherwise[0]) : schema;
    if (is === 'seek-target') entries.ago = v.optional(duration);
  }
  const hasSettings = Object.keys(step).length > 0;
  const given = (
    hasSettings ? reader.value(path, v.object(entries), raw) : reader.fields(path, entries, raw)
  ) as Mapping;
  if (!given) return undefined;
  for (const [key, { is, as = key }] of fields) {
    const value = given[as];
    if (value !== undefined) step[key] = CODECS[is].read?.({ ...source, path: [...path, as] }, value) ?? value;
    if (is !== 'seek-target') continue;
    if ((value === undefined) === (given.ago === undefined)) {
      return reader.refuse(path, { code: 'conflict', conflict: 'to-or-ago' });
    }
    step[key] ??= { agoMs: given.ago };
  }
  return step;
}

export function readStep(reader: Reader, at: Path, raw: unknown, brokers: readonly BrokerSpec[]): Step | undefined {
  const [entry, ...others] = isMapping(raw) ? Object.entries(raw) : [];
  if (!entry || others.length > 0) return reader.expected(at, 'one-step', raw);
  const [given, argument] = entry;
  const path = [...at, given];
  const type = STEP_TYPES.find((known) => known === given);
  if (!type) return reader.refuse(path, unknownName('step', given, STEP_TYPES));
  const { bare, conflict } = kindOf(type);
  const fields = fieldsOf(type);
  const first = fields[0] as [string, Field];
  const source = { reader, path, brokers };
  const values =
    bare === 'always'
      ? readBare(source, first, argument)
      : readMapping(source, fields, bare && typeof argument === 'string' ? { [first[0]]: argument } : argument);
  const step = values && ({ type, ...values } as Step);
  const [found, field] = (step && conflict?.(step)) || [];
  return found ? reader.refuse(field ? [...path, field] : path, { code: 'conflict', conflict: found }) : step;
}
