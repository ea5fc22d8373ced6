import * as v from 'valibot';
import { findProblems } from '../../engine/check.ts';
import { ELR_FEATURE, type Features } from '../../engine/experiment/features.ts';
import { DEFAULT_SETTLE_MS, LIMITS } from '../../engine/experiment/limits.ts';
import { placeReplicas } from '../../engine/experiment/placement.ts';
import { ExperimentError, type Path, quoted, unknownName } from '../../engine/experiment/problem.ts';
import { type BrokerSettings, resolveBrokerSettings } from '../../engine/experiment/settings.ts';
import {
  type BrokerSpec,
  type Claim,
  type ConsumerSpec,
  EXPERIMENT_FORMAT,
  type Experiment,
  type Json,
  type Params,
  type TimedAction,
  type TopicSpec,
} from '../../engine/experiment/types.ts';
import { isQuery } from '../../engine/observe/query.ts';
import { readStep } from './read-step.ts';
import { duration, isMapping, name, positiveNumber, Reader, replicaList, text, wholeNumber } from './reader.ts';

export const TOP_FIELDS = [
  ...['format', 'seed', 'params', 'variants', 'features', 'brokers', 'controllers', 'config', 'topics'],
  ...['producers', 'consumers', 'steps', 'actions', 'settle', 'expect'],
];

/** Reads an experiment from the data of its file. Throws an `ExperimentError` with every problem found. */
export function readExperiment(data: unknown, params: Params = {}): Experiment {
  const reader = new Reader();
  const experiment = readFile(reader, data, params);
  const problems = experiment && reader.problems.length === 0 ? findProblems(experiment) : reader.problems;
  if (!experiment || problems.length > 0) throw new ExperimentError(problems);
  return experiment;
}

function readFile(reader: Reader, data: unknown, params: Params): Experiment | undefined {
  if (!isMapping(data)) return reader.expected([], 'mapping', data);
  if (data.format != null && data.format !== EXPERIMENT_FORMAT && data.format !== String(EXPERIMENT_FORMAT)) {
    return reader.refuse(['format'], { code: 'unsupported-format', found: quoted(data.format) });
  }
  if (!reader.knownKeys([], data, TOP_FIELDS)) return undefined;
  for (const field of ['format', 'brokers', 'topics']) {
    if (data[field] == null) return reader.refuse([], { code: 'missing', name: field });
  }
  const file = fillParams(reader, data, params);
  const brokers = readBrokers(reader, file.brokers);
  if (!brokers) return undefined;
  const controllers = file.controllers == null ? [] : readControllers(reader, file.controllers);
  if (!controllers) return undefined;
  const nodes = [...brokers, ...controllers];
  const config = reader.settings(['config'], 'broker', reader.mapping(['config'], file.config));
  const defaults = resolveBrokerSettings(config);
  return {
    format: EXPERIMENT_FORMAT,
    seed: reader.value(['seed'], wholeNumber, file.seed ?? 1) ?? 1,
    ...(file.features != null && { features: readFeatures(reader, file.features) }),
    brokers,
    ...(controllers.length > 0 && { controllers }),
    config,
    topics: readNamed(reader, 'topics', file, (entry) => readTopic(entry, brokers, defaults)),
    producers: readNamed(reader, 'producers', file, (entry) => ({
      name: entry.name,
      settings: reader.settings(entry.path, 'producer', entry.fields),
    })),
    consumers: readNamed(reader, 'consumers', file, readConsumer),
    steps: reader
      .list(['steps'], file.steps)
      .flatMap((raw, index) => readStep(reader, ['steps', index], raw, nodes) ?? []),
    actions: reader
      .list(['actions'], file.actions)
      .flatMap((raw, index) => readAction(reader, ['actions', index], raw, nodes) ?? []),
    settleMs: file.settle == null ? DEFAULT_SETTLE_MS : (reader.value(['settle'], duration, file.settle) ?? 0),
    expect: readClaimsAt(reader, ['expect'], file.expect),
    variants: Object.fromEntries(readNamed(reader, 'variants', data, (entry) => readVariant(entry, data.params))),
  };
}

/** Replaces each value that is exactly `$name`. Only declared names count, so a record may hold any other `$text`. */
function fillParams(reader: Reader, file: Record<string, unknown>, given: Params): Record<string, unknown> {
  const declared = reader.mapping(['params'], file.params);
  for (const key of Object.keys(given)) {
    if (!Object.hasOwn(declared, key)) reader.refuse(['params'], unknownName('param', key, Object.keys(declared)));
  }
  const values = new Map(Object.entries({ ...declared, ...given }).map(([key, value]) => [`$${key}`, value]));
  const fill = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(fill);
    if (isMapping(value)) return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, fill(item)]));
    return typeof value === 'string' && values.has(value) ? values.get(value) : value;
  };
  return values.size === 0 ? file : (fill(file) as Record<string, unknown>);
}

function readFeatures(reader: Reader, raw: unknown): Features {
  const level = v.pipe(v.picklist([0, 1, '0', '1'], 'feature-level'), v.transform(Number));
  return reader.fields(['features'], { [ELR_FEATURE]: v.optional(level) }, raw) as Features;
}

function readBrokers(reader: Reader, raw: unknown): BrokerSpec[] | undefined {
  const count = v.safeParse(positiveNumber, Array.isArray(raw) ? raw.length : raw);
  if (!count.success) return reader.expected(['brokers'], 'brokers', raw);
  if (count.output > LIMITS.brokers) return reader.refuse(['brokers'], { code: 'over-limit', limit: 'brokers' });
  if (!Array.isArray(raw)) return Array.from({ length: count.output }, (_, index) => ({ id: index + 1, rack: null }));
  return readNodes(reader, 'brokers', raw);
}

/** A bare number could be a count or an id, so only a list is taken. */
function readControllers(reader: Reader, raw: unknown): BrokerSpec[] | undefined {
  if (!Array.isArray(raw) || raw.length === 0) return reader.expected(['controllers'], 'controllers', raw);
  return readNodes(reader, 'controllers', raw);
}

function readNodes(reader: Reader, section: string, raw: unknown[]): BrokerSpec[] | undefined {
  const entries = { id: wholeNumber, rack: v.nullish(text, null) };
  const nodes = raw.flatMap(
    (item, index) => reader.fields([section, index], entries, isMapping(item) ? item : { id: item }) ?? [],
  );
  return nodes.length === raw.length ? nodes : undefined;
}

interface NamedEntry {
  reader: Reader;
  path: Path;
  name: string;
  fields: Record<string, unknown>;
}

function readNamed<Item>(
  reader: Reader,
  section: string,
  file: Record<string, unknown>,
  read: (entry: NamedEntry) => Item | undefined,
): Item[] {
  return Object.entries(reader.mapping([section], file[section])).flatMap(([key, raw]) => {
    const path = [section, key];
    reader.value(path, name, key);
    const item = read({ reader, path, name: key, fields: reader.mapping(path, raw) });
    return item === undefined ? [] : [item];
  });
}

/** @internal */
export const PLACEMENT_FIELDS = {
  replicas: v.optional(v.pipe(v.array(replicaList, 'list'), v.nonEmpty('list'))),
  partitions: v.optional(positiveNumber),
  'replication.factor': v.optional(positiveNumber),
};

function readTopic(entry: NamedEntry, brokers: BrokerSpec[], defaults: BrokerSettings): TopicSpec | undefined {
  const { reader, path, fields } = entry;
  const settings = reader.settings(path, 'topic', fields, Object.keys(PLACEMENT_FIELDS));
  const placement = reader.value(path, v.object(PLACEMENT_FIELDS), fields);
  if (!placement) return undefined;
  if (placement.replicas) {
    if (placement.partitions === undefined && placement['replication.factor'] === undefined) {
      return { name: entry.name, replicas: placement.replicas, settings };
    }
    return reader.refuse(path, { code: 'conflict', conflict: 'replicas-or-counts' });
  }
  const count = placement.partitions ?? defaults['num.partitions'];
  const factor = placement['replication.factor'] ?? defaults['default.replication.factor'];
  if (count > LIMITS.partitions)
    return reader.refuse([...path, 'partitions'], { code: 'over-limit', limit: 'partitions' });
  if (factor > brokers.length) {
    return reader.refuse([...path, 'replication.factor'], {
      code: 'factor-above-brokers',
      factor,
      brokers: brokers.length,
    });
  }
  const replicas = Array.from({ length: count }, (_, partition) => placeReplicas(brokers, partition, factor));
  return { name: entry.name, replicas, settings };
}

/** @internal */
export const CONSUMER_FIELDS = { topic: name, 'group.id': v.optional(name) };

function readConsumer({ reader, path, fields, name: consumer }: NamedEntry): ConsumerSpec | undefined {
  const settings = reader.settings(path, 'consumer', fields, Object.keys(CONSUMER_FIELDS));
  const own = reader.value(path, v.object(CONSUMER_FIELDS), fields);
  return own && { name: consumer, topic: own.topic, group: own['group.id'] ?? consumer, settings };
}

function readVariant({ reader, path, fields, name: variant }: NamedEntry, declared: unknown): [string, Params] {
  reader.knownKeys(path, fields, Object.keys(isMapping(declared) ? declared : {}));
  return [variant, fields as Params];
}

function readAction(reader: Reader, path: Path, raw: unknown, brokers: BrokerSpec[]): TimedAction | undefined {
  const { at, ...rest } = reader.mapping(path, raw);
  if (at === undefined) return reader.refuse(path, { code: 'missing', name: 'at' });
  const atMs = reader.value([...path, 'at'], duration, at);
  const step = readStep(reader, path, rest, brokers);
  return atMs === undefined || !step ? undefined : { atMs, step };
}

/** @internal */
export const BOUNDS = {
  is: v.optional(v.unknown()),
  not: v.optional(v.unknown()),
  min: v.optional(v.number('number')),
  max: v.optional(v.number('number')),
};

function readClaimsAt(reader: Reader, path: Path, raw: unknown): Claim[] {
  return Object.entries(reader.mapping(path, raw)).flatMap(([query, wanted]): Claim | never[] => {
    if (!isQuery(query)) return reader.expected([...path, query], 'query', query) ?? [];
    if (!isMapping(wanted)) return { query, is: wanted as Json };
    if (Object.keys(wanted).length === 0) return reader.refuse([...path, query], { code: 'missing', name: 'is' }) ?? [];
    const bounds = reader.fields([...path, query], BOUNDS, wanted);
    return bounds ? ({ query, ...bounds } as Claim) : [];
  });
}

/** Reads claims written as under `expect`, for a goal that lives outside the experiment's file. */
export function readClaims(data: unknown): Claim[] {
  const reader = new Reader();
  const claims = readClaimsAt(reader, [], data);
  if (reader.problems.length > 0) throw new ExperimentError(reader.problems);
  return claims;
}
