import {
  type Assumption,
  type ClientKind,
  DRAWN,
  type ForeignFormat,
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
  SERVED_BY,
  type ServingInput,
} from '@offset-zero/sim';
import { counted, whole } from '../../i18n/english/numbers.ts';
import { causeText, placed, ruleText } from '../../i18n/english/problem-text.ts';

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

const DESCRIBE = '"kafka-topics.sh --bootstrap-server HOST:9092 --describe"';

const SERVING: Record<ServingInput, string> = {
  producer: 'a producer.properties, or the "ProducerConfig values:" from the application\'s log',
  listing: `the output of ${DESCRIBE}`,
  'unedited-listing': `the unedited output of ${DESCRIBE}`,
  'api-versions': 'the output of "kafka-broker-api-versions.sh --bootstrap-server HOST:9092"',
};

const FOREIGN: Record<ForeignFormat, string> = {
  terraform: `Terraform is not read; give the output of ${DESCRIBE}`,
  helm: `Helm values and templates are not read; give the output of ${DESCRIBE}`,
  script: `topics are made by a script that is not read; give the output of ${DESCRIBE}`,
  operator: `of Kubernetes operators, only Strimzi is read; give the output of ${DESCRIBE}`,
  compose: 'Compose files that include or reset one another are not merged; give the output of "docker compose config"',
  kustomize:
    'this Kustomization changes its resources or names one that was not given; give the output of "kubectl kustomize"',
  redpanda: "Redpanda replicates by other rules than Kafka, and is not modelled; give the producer's settings alone",
};

const CLIENT_DEFAULTS: Record<Exclude<ClientKind, 'java'>, string> = {
  librdkafka: "these are librdkafka's settings, and it has idempotence off unless enable.idempotence=true",
  connect: 'Connect turns idempotence off unless producer.enable.idempotence=true',
  'cloud-stream': "acks is not set, and Spring Cloud Stream's binder then uses 1",
  quarkus: "acks is not set, and Quarkus's Kafka connector then uses 1",
};

function importCauseText(cause: ImportCause): string {
  switch (cause.code) {
    case 'empty':
      return 'there is nothing to read';
    case 'unrecognised':
      return `found no topics, broker settings or producer settings; give the output of ${DESCRIBE}, a server.properties or a producer.properties`;
    case 'experiment-file':
      return "this is an experiment, which can't be combined with other files";
    case 'not-text':
      return 'this is not a text file';
    case 'no-partitions':
      return 'no partitions of this topic are listed; give the whole output of "kafka-topics.sh --describe"';
    case 'over-limit':
      return `past the limit of ${whole(IMPORT_LIMITS[cause.limit])} ${cause.limit} in one import`;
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
    case 'rack-without-id':
      return 'this rack belongs to no broker of the listing; add node.id, or the output of "kafka-broker-api-versions.sh"';
    case 'broken-yaml':
      return 'this is not valid YAML or JSON; give the file as the program reads it, with any template filled in';
    case 'ambiguous-paste':
      return 'this setting may belong to either of two files; give each as a file of its own, or put a line "---" between them';
    case 'missing-file':
      return 'settings come from a file or a ConfigMap that was not given; give it too, or the output of "docker compose config" or "kubectl get configmap NAME -o yaml"';
    case 'two-clusters':
      return 'this belongs to another Kafka cluster; give one cluster at a time';
    case 'unread-setting':
      return `${cause.setting === 'replicas' ? 'a list of replicas' : cause.setting} is given here in a form that is not understood; in its place, give ${SERVING[SERVED_BY[cause.setting]]}`;
    case 'foreign-format':
      return FOREIGN[cause.format];
    case 'too-few-brokers':
      return `replication factor ${cause.factor} needs more than the ${counted(cause.brokers, 'broker')} given; give every broker, or the output of ${DESCRIBE}`;
    case 'declared-twice':
      return `the listing has ${cause.topic} with other copies or settings; give either the listing or the manifest`;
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
      return "no broker settings were given, so Kafka's defaults are assumed";
    case 'no-producer':
      return "no producer was given, so the Java client's defaults are assumed: acks=all, idempotent";
    case 'older-listing':
      return 'the listing has no ELR, so the cluster is taken to have no eligible leader replicas; if only the tool is old, give --kafka VERSION';
    case 'zookeeper':
      return 'this broker uses ZooKeeper; the engine models KRaft, which fails over in other times';
    case 'default-acks':
      return 'acks is not set, so "all" is assumed; Java clients before 3.0 use 1';
    case 'controller-only':
      return "this node is only a controller, so only the controller's settings are taken from it";
    case 'consumer-settings':
      return "a consumer's settings are left out";
    case 'transactions':
      return 'of transactions, only __transaction_state is checked, if it is listed or sized; otherwise the producer counts as idempotent';
    case 'racks-unknown':
      return `no rack is known for ${remark.brokers.length === 1 ? 'broker' : 'brokers'} ${remark.brokers.slice(0, MOST_NAMES_SHOWN).join(', ')}, so each is taken to fail alone`;
    case 'java-client':
      return "nothing says whose client this is, so the Java client's defaults are assumed; for librdkafka, add enable.idempotence=false";
    case 'client-defaults':
      return CLIENT_DEFAULTS[remark.client];
    case 'declared-topics':
      return 'topics that are asked for and not listed are placed as Kafka would place them; topics that no file names are not searched';
    case 'file-not-given':
      return 'more settings come from a source that was not given; it is assumed to hold none that matter here';
    case 'no-controller-file':
      return "no controller's file was given; with the ELR, the controller's min.insync.replicas is the cluster's default, and it is assumed to be the same";
    case 'controller-minimum':
      return `with the ELR, the controller's min.insync.replicas of ${remark.used} becomes the cluster's default, and the brokers' ${remark.other} has no effect`;
    case 'older-version':
      return 'this Kafka is older than 4.1, so it is taken to have no eligible leader replicas';
    case 'elr-stated':
      return `eligible leader replicas are ${remark.isOn ? 'on' : 'off'}, as this line shows`;
    case 'elr-by-version':
      return `eligible leader replicas are taken to be ${remark.isOn ? 'on' : 'off'}, as in a cluster created with that version`;
    case 'elr-unknown':
      return 'nothing shows whether eligible leader replicas are on; findings and fixes are for a cluster that has them';
    case 'elr-decides':
      return 'the verdict depends on whether eligible leader replicas are on. Add the output of "kafka-features.sh describe", or --kafka VERSION with the release that the cluster was created with';
    case 'fragile-quorum':
      return "one node or one rack can take the controller quorum down. Nothing fails over until it is back, so any broker's failure can then stop writes. The voters need three nodes, in three zones if there are zones";
    case 'quorum-unknown':
      return "the files don't tell who votes, so the quorum is not searched; give controller.quorum.voters, or every controller's file";
    case 'voters-assumed':
      return `no file lists the voters, so ${counted(remark.count, 'voter')} ${remark.count === 1 ? 'is' : 'are'} assumed, by the controllers and addresses given`;
    case 'voters-unplaced':
      return `no rack is known for ${remark.voters.length === 1 ? 'voter' : 'voters'} ${remark.voters.join(', ')}, so each is taken to be a node of its own that fails alone; add broker.rack to a controller's file`;
    case 'ephemeral-storage':
      return "storage is ephemeral, so replacing a pod erases its disk; the search keeps a stopped broker's disk";
    case 'topics-missing':
      return `the listing lacks ${counted(remark.count, 'topic')} of those that it counts`;
    case 'profile-left-out':
      return `the profile "${remark.profile}" is not active, and is left out`;
    case 'not-passed-on':
      return `Spring doesn't pass ${remark.name} to the client; under "properties", with Kafka's own spelling, it would`;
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

function assumptionText(note: Assumption): string {
  const where = note.file === undefined ? '' : ` (${note.file}:${note.line})`;
  switch (note.code) {
    case 'producer-only':
      return 'three copies on three racks with min.insync.replicas=2';
    case 'no-listing':
      return `that every topic has the brokers' defaults (replication factor ${note.factor})`;
    case 'declared-topics':
      return 'that there are no topics but those named, placed as Kafka would place them';
    case 'topics-missing':
      return `that what the listing lacks (${counted(note.count, 'topic')}) is like what it shows`;
    case 'partitions-missing':
      return 'that the unlisted partitions are like the listed ones';
    case 'configs-unknown':
      return `that ${note.example}${note.count > 1 ? ` and ${note.count - 1} more have` : ' has'} no topic settings`;
    case 'no-broker-file':
      return "Kafka's default broker settings";
    case 'no-controller-file':
      return "that the controller has the brokers' min.insync.replicas";
    case 'controller-minimum':
      return `that the ELR is on, so the controller's min.insync.replicas=${note.used} holds${where}`;
    case 'not-in-listing':
      return `that the running brokers have the file's ${note.name}`;
    case 'racks-unknown':
      return 'that no two brokers share a rack unless a file says so';
    case 'voters-assumed':
      return `a quorum of ${counted(note.count, 'voter')}`;
    case 'voters-unplaced':
      return 'that a voter with no known rack fails alone';
    case 'no-producer':
      return 'a producer with acks=all and idempotence';
    case 'java-client':
      return `the Java client's defaults${where}`;
    case 'default-acks':
      return `acks=all${where}`;
    case 'placeholder-default':
      return `that ${note.name} keeps its placeholder's default`;
    case 'profile-left-out':
      return `that the profile "${note.profile}" is not in use`;
    case 'file-not-given':
      return `that settings from elsewhere change nothing${where}`;
  }
}

/** To follow the word "assuming". */
export function assumptionsText(assumed: readonly Assumption[]): string {
  return assumed.map(assumptionText).join('; ');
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
