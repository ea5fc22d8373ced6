import {
  DRAWN,
  IMPORT_LIMITS,
  type ImportCause,
  type ImportedCluster,
  type ImportNote,
  type ImportProblem,
  type ImportRemark,
  type InputKind,
  type ListingRemark,
  NEVER,
  type PartitionShape,
  type Place,
} from '@offset-zero/sim';
import { causeText, ruleText } from './problem-text.ts';

const MOST_NAMES_SHOWN = 60;

const KINDS: Record<InputKind, string> = {
  listing: 'topics',
  broker: 'broker settings',
  producer: 'producer settings',
};

const LISTING_REMARKS: Record<ListingRemark, string> = {
  'isr-shrunk': 'replicas are out of sync, but the run begins with all in sync',
  'no-leader': 'there is no leader, but the run begins with every broker up',
  'other-leader': 'the leader is not the first replica, which leads in the run',
  reassigning: 'a reassignment is under way, and its target is used',
  observers: 'observers are left out',
  'being-deleted': 'topics marked for deletion are left out',
  'partitions-missing': 'not every partition is listed',
  'configs-unknown': 'the "Configs:" line is missing, so the topic\'s own settings are unknown',
};

const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`;

function placed({ file, line }: Partial<Place>, text: string): string {
  return file === undefined ? text : `${file}${line === undefined ? '' : `:${line}`}: ${text}`;
}

function importCauseText(cause: ImportCause): string {
  switch (cause.code) {
    case 'empty':
      return 'there is nothing to read';
    case 'unrecognised':
      return 'found no "kafka-topics.sh --describe" output, broker settings or producer settings';
    case 'experiment-file':
      return "this is an experiment, which can't be combined with other files";
    case 'not-text':
      return 'this is not a text file';
    case 'no-partitions':
      return 'no partitions are listed; give the whole output of "kafka-topics.sh --describe"';
    case 'over-limit':
      return `past the limit of ${IMPORT_LIMITS[cause.limit].toLocaleString('en-US')} ${cause.limit} in one import`;
    case 'broken-row':
      return `"${cause.field}:" is missing, cut short or damaged in this row`;
    case 'listed-twice':
      return `${cause.partition} is listed again with other replicas; give one listing of one cluster`;
    case 'wrong-value':
      return `${cause.name} must be ${ruleText(cause.rule)}`;
    case 'wrong-rack':
      return 'broker.rack must be a short name of letters, digits and "._-/:"; check for a "\\" at the end of the line';
    case 'placeholder':
      return `${cause.name} is a placeholder; put in the value that it stands for`;
    case 'two-racks':
      return `broker ${cause.broker} is already in another rack; check the ids`;
    case 'too-many-copies':
      return `replication factor ${cause.factor} is past the limit of ${DRAWN.brokers}`;
    case 'conflict':
      return causeText(cause);
  }
}

function remarkText(remark: ImportRemark): string {
  switch (remark.code) {
    case 'no-listing':
      return `no topics were given, so one is assumed: ${counted(remark.partitions, 'partition')}, replication factor ${remark.factor}, on ${counted(remark.brokers, 'broker')}`;
    case 'producer-only':
      return 'no cluster was given, so one is assumed: three copies on three racks, min.insync.replicas=2';
    case 'no-broker-file':
      return "no broker settings were given, so Kafka's default timeouts are assumed";
    case 'no-producer':
      return "no producer was given, so the Java client's defaults are assumed: acks=all, idempotent";
    case 'older-listing':
      return 'the listing shows no ELR, so it is from an older Kafka; the engine models 4.4, whose ELR prevents some losses';
    case 'zookeeper':
      return 'this broker uses ZooKeeper; the engine models KRaft, which fails over in other times';
    case 'default-acks':
      return 'acks is not set, so "all" is assumed; Java clients before 3.0 use 1';
    case 'controller-only':
      return "this node is only a controller, so only the controller's settings are taken from it";
    case 'consumer-settings':
      return "a consumer's settings are left out";
    case 'transactions':
      return 'transactions are not modelled';
    case 'racks-unknown':
      return `no rack is known for ${remark.brokers.length === 1 ? 'broker' : 'brokers'} ${remark.brokers.slice(0, MOST_NAMES_SHOWN).join(', ')}, so each is taken to fail alone`;
    case 'rack-without-id':
      return 'broker.rack is left out, as the file has no node.id or broker.id';
    case 'internal-left-out':
      return "Kafka's own topics are left out of the whole cluster's run";
    case 'broker-not-listed':
      return `broker ${remark.broker} has no replica in the listing`;
    case 'idempotence-off':
      return `this value of ${remark.because} turns idempotence off${remark.because.startsWith('max') ? '; clients from 4.0 refuse to start with it' : ''}`;
    case 'repeated-key':
      return `${remark.name} replaces the value on line ${remark.earlierLine}`;
    case 'brokers-disagree':
      return `the brokers disagree on ${remark.name}; ${remark.kept} is used for all, not ${remark.other}`;
    case 'not-in-listing':
      return `${remark.name} is used, but the listing doesn't show it; the running brokers may not have it`;
    case 'tidied-value':
      return `${remark.name} was read without the quotes, comment or punctuation round it, which a properties file can't have`;
    case 'placeholder-default':
      return `${remark.name} is a placeholder, and its default is used`;
    case 'placeholder-unknown':
      return `${remark.name} is a placeholder, and is left out`;
    case 'swallowed-line':
      return `${remark.name} has no effect: the "\\" above makes this line part of another value`;
    case 'misplaced':
      return `${remark.name} is a ${remark.belongsTo} setting and has no effect in this file; if it is from another, put a line "---" between the two`;
    case 'value-out-of-model':
      return `${remark.name} is outside the engine's range, so ${remark.used} is used`;
    case 'misspelt':
      return `Kafka ignores ${remark.name} here; was ${remark.nearest} meant?`;
    case 'skipped-lines':
      return `skipped ${counted(remark.count, 'line')} with no topic or setting, the first of them here`;
    default:
      return `${LISTING_REMARKS[remark.code]} (${remark.example}${remark.count > 1 ? ` and ${remark.count - 1} more` : ''})`;
  }
}

export function importProblemText(problem: ImportProblem): string {
  return placed(problem, importCauseText(problem));
}

export function importNoteText(note: ImportNote): string {
  return placed(note, remarkText(note));
}

/** `factor 3, copies by rack 2+1, min.insync.replicas=2 (40 partitions of 3 topics, such as orders-0)` */
export function shapeText(shape: PartitionShape): string {
  const traits = [
    `factor ${shape.factor}`,
    shape.spread ? `copies by rack ${shape.spread.join('+')}` : 'racks unknown',
    `min.insync.replicas=${shape.minInsyncReplicas}`,
    ...(shape.uncleanElection ? ['unclean election'] : []),
    ...(shape.flushMessages === null ? [] : [`flush.messages=${shape.flushMessages}`]),
  ];
  const example = shape.examples.slice(0, 1).map(({ topic, partition }) => `${topic}-${partition}`);
  const count = `${counted(shape.partitionCount, 'partition')} of ${counted(shape.topicCount, 'topic')}`;
  return `${traits.join(', ')} (${count}, such as ${example})`;
}

/** What was read, used, left out and assumed, as lines under headings. */
export function importReport({ inputs, used, unmodelled, notes }: ImportedCluster): string {
  const section = (heading: string, lines: string[]): string[] =>
    lines.length === 0 ? [] : [`${heading}:`, ...lines.map((line) => `  ${line}`)];
  const some = (items: string[]): string[] => {
    const more = items.length - MOST_NAMES_SHOWN;
    return more > 0 ? [...items.slice(0, MOST_NAMES_SHOWN), `and ${more} more`] : items;
  };
  const usedLines = used.map(({ level, written, name, value, count }) => {
    const origin = written === name ? '' : ` (from ${written})`;
    return `${level} ${name}=${value === NEVER ? 'Long.MAX_VALUE' : value}${origin}${count > 1 ? ` ×${count}` : ''}`;
  });
  return [
    ...section('Read', some(inputs.map((input) => placed(input, KINDS[input.kind])))),
    ...section('Used', some(usedLines)),
    ...section('Not modelled', unmodelled.length === 0 ? [] : [some(unmodelled.map(({ name }) => name)).join(', ')]),
    ...section('Notes', notes.map(importNoteText)),
  ].join('\n');
}
