import type { CourseCause } from './course-causes.ts';
import type { LIMITS } from './limits.ts';
import { nearestName } from './nearest.ts';
import type { SettingLevel, SettingRule } from './settings.ts';

export type Path = (string | number)[];

export type NameKind = 'field' | 'step' | 'broker' | 'rack' | 'topic' | 'producer' | 'consumer' | 'param' | 'variant';

export type Shape =
  | 'mapping'
  | 'list'
  | 'text'
  | 'name'
  | 'flag'
  | 'number'
  | 'whole-number'
  | 'positive-number'
  | 'duration'
  | 'one-step'
  | 'brokers'
  | 'controllers'
  | 'broker-target'
  | 'link'
  | 'heal-target'
  | 'seek-target'
  | 'election'
  | 'feature-level'
  | 'query';

export type Conflict =
  | 'replicas-or-counts'
  | 'flush-or-every'
  | 'size-of-tombstone'
  | 'partition-needs-offset'
  | 'classic-protocol-only'
  | 'to-or-ago'
  | 'idempotence-needs-acks-all'
  | 'idempotence-needs-retries'
  | 'idempotence-needs-five-in-flight'
  | 'transactions-need-idempotence'
  | 'delivery-timeout-too-short'
  | 'heartbeat-too-slow'
  | 'offsets-topic-is-internal'
  | 'needs-controllers'
  | 'active-controller-runs'
  | 'one-node-one-rack'
  | 'metadata-lost'
  | 'fetch-wait-above-lag-time'
  | 'group-needs-one-topic-and-assignor';

/** Why an experiment is refused, as data: whoever shows it chooses the language. */
export type Cause =
  | { code: 'syntax'; reason: string; detail: string }
  | { code: 'unsupported-format'; found: string }
  | { code: 'missing'; name: string }
  | { code: 'wrong-value'; expected: Shape; found: string }
  | { code: 'unknown-name'; kind: NameKind; name: string; nearest?: string; valid?: string[] }
  | { code: 'unknown-setting'; level: SettingLevel; name: string; nearest?: string; belongsTo?: SettingLevel }
  | { code: 'wrong-setting-value'; name: string; rule: SettingRule; found: string; nearest?: string }
  | { code: 'repeated'; name: string }
  | { code: 'no-such-partition'; topic: string; partition: number; count: number }
  | { code: 'partitions-only-grow'; topic: string; count: number }
  | { code: 'factor-above-brokers'; factor: number; brokers: number }
  | { code: 'conflict'; conflict: Conflict }
  | { code: 'over-limit'; limit: keyof typeof LIMITS };

export type FileCause = Cause | CourseCause;

/** As much as is known of where something is written. */
export interface Position {
  file?: string | undefined;
  line?: number | undefined;
  column?: number | undefined;
}

export type Problem<Why = Cause> = Why & Position & { path: Path };

/** What every reader throws. */
export class FileError extends Error {
  readonly problems: Problem<FileCause>[];

  constructor(problems: Problem<FileCause>[]) {
    super(problems.map((problem) => `${problem.path.join('.')}: ${problem.code}`).join('; '));
    this.problems = problems;
  }
}

/** A `FileError` with only the causes that an experiment can have. */
export class ExperimentError extends FileError {
  override name = 'ExperimentError';
  declare readonly problems: Problem[];

  constructor(problems: Problem[]) {
    super(problems);
  }
}

export function unknownName(kind: NameKind, name: string | number, valid: readonly (string | number)[]): Cause {
  return { code: 'unknown-name', kind, name: String(name), nearest: nearestName(String(name), valid.map(String)) };
}

/** A value as a message may quote it. */
export function quoted(value: unknown): string {
  const text = JSON.stringify(value) ?? 'null';
  return text.length > 60 ? `${text.slice(0, 60)}…` : text;
}
