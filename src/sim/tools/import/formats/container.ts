/** One container of a Compose file or a Kubernetes manifest: a broker, a Connect worker, a script or an application. */

import type { Evidence, NodeSettings } from '../evidence.ts';
import type { GivenFiles } from '../given-files.ts';
import { brokerNames, dotted, isConnectName } from '../names.ts';
import { type Entry, entryOf, lastOf, unquoted } from '../properties.ts';
import { placeOf, type Report } from '../report.ts';
import type { Section } from '../scan.ts';
import type { Place } from '../types.ts';
import { readConnect } from './connect.ts';
import { readTopicCommands, settingsOf } from './topic-commands.ts';

export interface Container {
  name: string;
  place: Place;
  image: string | undefined;
  count: number;
  /** With the strongest last. */
  variables: Entry[];
  /** The words of its command. */
  words: Entry[];
}

const BROKER_IMAGE = /(^|\/)(cp-(enterprise-)?kafka|cp-server|confluent-local|kafka(-native|-kraft)?)(:|@|$)/;
const OTHER_IMAGE =
  /zookeeper|schema-registry|kafka-?ui|kafdrop|akhq|exporter|control-center|console|postgres|mysql|redis|grafana|prometheus/;
const KAFKAS_SCRIPT =
  /(^|\/)(kafka-(topics|configs|acls|storage|cluster|features|(console|server|broker|consumer|producer)-[a-z-]+)|(connect|zookeeper|wait)[\w-]*)\.sh$/;
const SETS_UP = /(kafka|topics?)[-_](init|setup|creat|provision)|(init|setup|create|provision)[-_](kafka|topic)/i;
const STARTS_BROKER = /kafka-server-start|docker\/run|run\.sh|start-kafka|entrypoint\.sh/;
/** The Bitnami image reads these with the plain prefix too. */
const BITNAMI_ALIASES =
  /^(broker\.id|node\.id|process\.roles|controller\.quorum\.voters|zookeeper\.connect|default\.replication\.factor|num\.partitions|offsets\.topic\.replication\.factor|message\.max\.bytes|log\.(flush\.interval\.messages|retention\.(bytes|hours)|segment\.bytes))$/;

/** Whether these variables are a broker's. An application has `KAFKA_BROKERS` or `KAFKA_TOPIC`, but none of these. */
export function hasBrokerVariables(variables: readonly Entry[], isAnySettingEnough: boolean): boolean {
  return variables.some(
    ({ name, written, value }) =>
      written.startsWith('KAFKA_') &&
      value !== 'ignored' &&
      (/^(node\.id|broker\.id|process\.roles|(advertised\.)?listeners|advertised\.host\.name)$/.test(name) ||
        (isAnySettingEnough && (name === 'zookeeper.connect' || brokerNames().includes(name)))),
  );
}

export function isBroker({ image, variables, words }: Container): boolean {
  const command = words.map(({ value }) => value).join(' ');
  if (STARTS_BROKER.test(command) && /kafka/.test(command + image)) return true;
  if (/kafka-(topics|configs|console|acls|producer)|connect-(distributed|standalone)|zookeeper-server/.test(command))
    return false;
  const isBrokerImage = BROKER_IMAGE.test(image ?? '');
  return hasBrokerVariables(variables, image === undefined || isBrokerImage) || (isBrokerImage && command === '');
}

export interface MissingSource {
  place: Place;
  isRequired: boolean;
  /** Whether something outside the container ties it to Kafka. */
  usesKafka: boolean;
}

/** The container takes variables from a source that was not given. That matters if they could be a broker's or a producer's. */
export function missSource(
  container: Container,
  { place, isRequired, usesKafka }: MissingSource,
  report: Report,
): void {
  const { name, image = '', variables } = container;
  const isNode = isBroker(container);
  if (!isNode && OTHER_IMAGE.test(image)) return;
  const words = [name, ...variables.flatMap(({ written, value }) => [written, value])];
  const isTied = isNode || usesKafka || /kafka|producer|connect/i.test(words.join());
  if (isTied && isRequired) report.refuse({ code: 'missing-file', ...placeOf(place) });
  else report.note({ code: 'file-not-given', ...placeOf(place) });
}

/**
 * A script of the user's that may create topics: by its name, its arguments or its container's name, or because Kafka's
 * tools are all that its image has.
 */
function topicScriptOf(container: Container): Entry | undefined {
  const hasOnlyTools = BROKER_IMAGE.test(container.image ?? '') && !isBroker(container);
  const has = (pattern: RegExp): boolean => container.words.some(({ value }) => pattern.test(value));
  const isSetup =
    hasOnlyTools ||
    SETS_UP.test(container.name) ||
    (has(/^(--)?topics?\b/) && has(/^(--)?create$/) && !has(/kafka-topics/));
  return container.words.find(
    ({ value }) =>
      /\.(sh|py|[cm]?js|ts|rb)$/.test(value) && !KAFKAS_SCRIPT.test(value) && (isSetup || /topic/i.test(value)),
  );
}

export function versionOf(text: string | undefined): NodeSettings['version'] {
  const [, major, minor] =
    /(?:^|[:-])(\d)\.(\d+)(?:\.\d+)?(?:-[a-z][\w.-]*)?$/.exec(text?.replace(/@.*/, '') ?? '') ?? [];
  if (!major) return undefined;
  // Confluent Platform 7.9 is Kafka 3.9, and 8.1 is 4.1.
  return [Number(major) - (/confluentinc\//.test(text ?? '') ? 4 : 0), Number(minor)];
}

/** `file` is the server.properties that it mounts. Returns the settings of the application in it, if it holds one. */
export function readContainer(
  container: Container,
  file: readonly Entry[],
  files: GivenFiles,
  found: Evidence,
): Section[] {
  const { name, place, image = '', variables, words } = container;
  if (/redpanda(data)?\/redpanda\b/.test(image))
    found.report.refuse({ code: 'foreign-format', format: 'redpanda', ...place });
  const script = topicScriptOf(container);
  if (script && !files.has(script.value))
    found.report.refuse({ code: 'foreign-format', format: 'script', ...placeOf(script) });
  readTopicCommands(words, found);
  if (isBroker(container)) {
    readBroker(container, file, found);
    return [];
  }
  // A script may share the brokers' variables through an anchor.
  if (BROKER_IMAGE.test(image)) {
    for (const entry of variables) if (brokerNames().includes(entry.name)) found.report.account(entry);
  }
  const worker = workerSettings(variables);
  if (worker.length > 0 || /kafka-connect|server-connect|debezium\/connect(:|$)/.test(image)) {
    readConnect({ name, place, entries: worker }, found);
    return [];
  }
  const options = [...words, ...variables.filter(({ written }) => /_OPT(ION)?S$/.test(written))].flatMap((entry) =>
    [...entry.value.matchAll(/(?:^|\s)(?:-D|--)([a-z]+\.[\w.[\]-]+)=(\S*)/g)].map(([, key = '', value = '']) =>
      entryOf(key, value, entry),
    ),
  );
  return [{ label: '', service: name, entries: [...variables, ...options] }];
}

/** The `CONNECT_` variables under their own names, if they are a worker's. */
export function workerSettings(variables: readonly Entry[]): Entry[] {
  const entries = variables
    .filter(({ written }) => written.startsWith('CONNECT_'))
    .map((entry) => ({ ...entry, name: dotted(entry.written).slice('connect.'.length) }));
  return entries.some(({ name }) => isConnectName(name) || /^(producer\.|bootstrap\.servers$)/.test(name))
    ? entries
    : [];
}

function readBroker(
  { place, image = '', count, variables, words }: Container,
  file: readonly Entry[],
  found: Evidence,
): void {
  const { report } = found;
  const own = [...variables, ...exportedIn(words)].filter((entry) => {
    const { name, written } = entry;
    if (!written.startsWith('KAFKA_')) return false;
    const hasInfix = written.startsWith('KAFKA_CFG_');
    const isBitnami = /bitnami/.test(image);
    const isRead = isBitnami
      ? hasInfix || BITNAMI_ALIASES.test(name)
      : !hasInfix || !/^(docker\.io\/)?(apache|confluentinc|wurstmeister)\//.test(image);
    // Brokers that share a rack fail together, whether or not Kafka is told.
    if (name === 'broker.rack') return true;
    if (!isRead && brokerNames().includes(name)) {
      const nearest = isBitnami ? written.replace('KAFKA_', 'KAFKA_CFG_') : written.replace('_CFG', '');
      report.account(entry);
      report.note({ code: 'misspelt', name: written, nearest, ...placeOf(entry) });
    }
    return isRead;
  });
  // Debezium's image reads this one with no prefix.
  const zooKeeper = variables.filter(({ written }) => written === 'ZOOKEEPER_CONNECT');
  const entries = [
    ...file,
    ...zooKeeper.map((entry) => ({ ...entry, name: 'zookeeper.connect' })),
    ...own,
    ...settingsOf(words, '--override'),
  ];
  found.addNode({ origin: 'file', place, entries, count, version: versionOf(image) });
  const created = lastOf(variables, 'create.topics');
  readCreatedTopics(created && unquoted(created), found);
  // The variable is copied to images that ignore it, where the topics get the brokers' defaults.
  if (created && !/wurstmeister/.test(image)) found.impliedTopics.push({ name: '', place, entries: [] });
}

/** The variables that a start script sets. One that it sets twice depends on a condition, and is left unread. */
function exportedIn(words: readonly Entry[]): Entry[] {
  const entries = words.flatMap((word) => {
    const [, name, value = ''] = /^(KAFKA_[A-Z\d_]+)=(.*)$/.exec(word.value) ?? [];
    return name ? [{ ...word, ...entryOf(name, value.replace(/^`.*/, '$(…)'), word) }] : [];
  });
  return entries.filter(
    ({ name }) => entries.findIndex((one) => one.name === name) === entries.findLastIndex((one) => one.name === name),
  );
}

/** `KAFKA_CREATE_TOPICS` of the wurstmeister image: `name:partitions:copies[:cleanup policy],…`. */
function readCreatedTopics(list: Entry | undefined, found: Evidence): void {
  for (const item of list?.value.split(/[,\s]+/).filter(Boolean) ?? []) {
    const [name = '', ...parts] = item.split(':');
    const [partitions, factor, policy] = parts.map((value): Entry => ({ ...(list as Entry), value }));
    const place = placeOf(list as Entry);
    if (!factor) found.report.refuse({ code: 'foreign-format', format: 'script', ...place });
    else
      found.addTopic({
        name,
        place,
        partitions,
        factor,
        entries: policy ? [{ ...policy, name: 'cleanup.policy' }] : [],
      });
  }
}
