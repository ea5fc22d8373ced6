import {
  type Conflict,
  EXPERIMENT_FORMAT,
  type FileCause,
  LIMITS,
  NEVER,
  type Position,
  type Problem,
  type SettingRule,
  type Shape,
  writeDuration,
} from '@offset-zero/sim';
import { courseCauseText, isCourseCause } from '../plan/causes.ts';
import { COURSE_CAUSES, nearestText } from './course-causes.ts';
import { whole } from './numbers.ts';

/** Problems in English, for the command line and the build. */

const SHAPES: Record<Shape, string> = {
  mapping: 'a mapping of names to values',
  list: 'a list with at least one item',
  text: 'text (put it in quotes)',
  name: 'a name of Latin letters, digits, ".", "_" and "-"',
  flag: 'true or false',
  number: 'a number',
  'whole-number': 'a whole number from 0',
  'positive-number': 'a whole number from 1',
  duration: 'a duration with its unit, such as 500ms, 2s, 5m, 1h or 7d',
  'one-step': 'one step, such as "- wait: 2s"',
  brokers: 'a number of brokers, or a list such as [{ id: 1, rack: a }]',
  controllers: 'a list of node ids, such as [11, 12, 13] or [{ id: 11, rack: a }]',
  'broker-target': 'a broker id, a list of ids, or { rack: NAME }',
  link: 'two different broker ids, such as [1, 2]',
  'heal-target': '"all", a broker id, or two ids such as [1, 2]',
  'seek-target': 'an offset, "earliest" or "latest"',
  'feature-level': '0 or 1',
  election: '"preferred" or "unclean"',
  query: 'a query such as partitions.orders-0.leader',
};

const CONFLICTS: Record<Conflict, string> = {
  'replicas-or-counts': 'give either "replicas", or "partitions" and "replication.factor", not both',
  'flush-or-every': '"flush" and "every" cannot be combined',
  'partition-needs-offset': 'a commit that names a partition must give an offset',
  'size-of-tombstone': 'a null value cannot be padded to a size',
  'to-or-ago': 'a seek needs exactly one of "to" and "ago"',
  'idempotence-needs-acks-all': 'enable.idempotence=true needs acks=all',
  'idempotence-needs-retries': 'enable.idempotence=true needs retries above 0',
  'idempotence-needs-five-in-flight': 'an idempotent producer allows at most 5 requests in flight',
  'delivery-timeout-too-short': 'delivery.timeout.ms must be at least linger.ms + request.timeout.ms',
  'transactions-need-idempotence':
    'transactional.id needs an idempotent producer: acks=all, retries above 0 and enable.idempotence',
  'heartbeat-too-slow': 'the heartbeat interval must be shorter than the session timeout',
  'offsets-topic-is-internal':
    "this topic is a coordinator's: an experiment can neither read it nor add partitions to it",
  'needs-controllers': 'active-controller needs the field controllers; without it the controller never fails',
  'active-controller-runs': 'the active controller is running; start a controller by its id',
  'one-node-one-rack': 'this node is also a broker, and has another rack there',
  'metadata-lost':
    'a voter with a wiped disk helped to elect a leader that lacks committed metadata, or a second leader of one epoch; what Kafka does then is not modelled',
  'fetch-wait-above-lag-time': 'replica.fetch.wait.max.ms must not exceed replica.lag.time.max.ms',
  'group-needs-one-topic-and-assignor':
    'the members of a group must have the same protocol and assignment strategy, and different topics are modelled only under range and roundrobin',
  'classic-protocol-only': 'under group.protocol=consumer the broker decides this, and the client refuses the setting',
};

const LIMIT_TEXTS: Record<keyof typeof LIMITS, string> = {
  fileCharacters: `${whole(LIMITS.fileCharacters)} characters in a file`,
  brokers: `${LIMITS.brokers} brokers`,
  controllers: `${LIMITS.controllers} controllers`,
  partitions: `${whole(LIMITS.partitions)} partitions`,
  clients: `${LIMITS.clients} producers and as many consumers`,
  steps: `${whole(LIMITS.steps)} steps and actions`,
  records: `${whole(LIMITS.records)} records`,
  recordBytes: `${whole(LIMITS.recordBytes)} bytes in a value`,
  durationMs: `${writeDuration(LIMITS.durationMs)} of simulated time`,
  linkDelayMs: `${writeDuration(LIMITS.linkDelayMs)} of delay on a link`,
  events: `${whole(LIMITS.events)} simulated events`,
  outcomeRows: `${whole(LIMITS.outcomeRows)} rows in the outcome; use fewer or shorter records, or fewer marks`,
};

export function ruleText(rule: SettingRule): string {
  if (rule.kind === 'flag') return SHAPES.flag;
  if (rule.kind === 'id') return 'up to 249 Latin letters, digits, dots, dashes and underscores';
  if (rule.kind === 'ratio') return 'a number from 0 to 1';
  if (rule.kind === 'choice') return `one of ${rule.choices.join(' | ')}`;
  return `a whole number from ${rule.min}${rule.max === NEVER ? '' : ` to ${rule.max}`}, in digits only`;
}

export function causeText(cause: FileCause): string {
  if (isCourseCause(COURSE_CAUSES, cause)) return courseCauseText(COURSE_CAUSES, cause);
  switch (cause.code) {
    case 'syntax':
      return `not valid YAML: ${cause.detail}`;
    case 'unsupported-format':
      return `format ${cause.found} is not supported; this version reads format ${EXPERIMENT_FORMAT}`;
    case 'missing':
      return `"${cause.name}" is missing`;
    case 'wrong-value':
      return `expected ${SHAPES[cause.expected]}, found ${cause.found}`;
    case 'unknown-name':
      if (cause.valid) return `unknown ${cause.kind} "${cause.name}"; expected one of ${cause.valid.join(', ')}`;
      return `unknown ${cause.kind} "${cause.name}"${nearestText(cause.nearest) || '; the file declares none'}`;
    case 'unknown-setting':
      return cause.belongsTo
        ? `"${cause.name}" is a ${cause.belongsTo} setting, not a ${cause.level} setting`
        : `"${cause.name}" is not a ${cause.level} setting that the engine models${nearestText(cause.nearest)}`;
    case 'wrong-setting-value':
      return `${cause.name} must be ${ruleText(cause.rule)}, found ${cause.found}${nearestText(cause.nearest)}`;
    case 'repeated':
      return `"${cause.name}" appears twice`;
    case 'no-such-partition':
      return `topic "${cause.topic}" has no partition ${cause.partition}; its last is ${cause.count - 1}`;
    case 'partitions-only-grow':
      return `topic "${cause.topic}" already has ${cause.count} partitions, and the total can only grow`;
    case 'factor-above-brokers':
      return `replication factor ${cause.factor} needs more than the ${cause.brokers} brokers of this cluster`;
    case 'conflict':
      return CONFLICTS[cause.conflict];
    case 'over-limit':
      return `past the limit of ${LIMIT_TEXTS[cause.limit]}`;
  }
}

/** `file:line:column: text`, which editors and terminals turn into a link, or as much of it as is known. */
export function placed({ file, line, column }: Position, text: string): string {
  return file ? `${[file, line, column].filter(Boolean).join(':')}: ${text}` : text;
}

export function problemText(problem: Problem<FileCause>): string {
  return `${causeText(problem)}${problem.path.length > 0 ? ` (at ${problem.path.join('.')})` : ''}`;
}
