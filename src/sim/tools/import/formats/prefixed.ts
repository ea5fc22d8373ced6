/** Settings under a prefix of the application's own: `app.kafka.acks`, `KAFKA_PRODUCER_ACKS`. */

import { SETTINGS } from '../../../engine/experiment/settings.ts';
import { bearingOf } from '../bearing.ts';
import type { ClientFile, Evidence } from '../evidence.ts';
import { isLibrdkafkaName } from '../names.ts';
import { addTo, type Entry, lastOf } from '../properties.ts';
import { placeOf } from '../report.ts';
import { readClient } from './client.ts';
import { JAVA_NAMES } from './librdkafka.ts';

const NAMES = [...JAVA_NAMES.keys(), ...Object.keys(SETTINGS.producer), 'transactional.id', 'value.serializer'];
const OF_PRODUCER = /(^|\.)(kafka|rdkafka|producers?)(\.|$)/;
/** The last is another library's word, whose defaults are not known. */
const OF_OTHERS = /^spring\.(kafka|cloud\.stream)|^mp\.messaging|(^|\.)(consumers?|admin|rabbit\w*)(\.|$)|required$/;

const sectionOf = ({ name }: Entry): string => name.replace(/\.?(bootstrap\.servers|(consumer\.)?group\.id)$/, '');

export function readPrefixed({ name: application, entries }: ClientFile, found: Evidence): void {
  const groups = new Map<string, Entry[]>();
  const servers = entries.filter(({ name }) => name.endsWith('bootstrap.servers'));
  for (const entry of servers) found.recognise(entry);
  // Whatever a section is called, it is Kafka's if it has the brokers' addresses.
  const connected = new Set(servers.map(sectionOf));
  for (const entry of entries) {
    const own = NAMES.find((known) => entry.name.endsWith(`.${known}`));
    const name =
      own ?? /(?<=\.)(queue\.buffering|metadata\.broker|sasl\.mechanisms|batch\.num)\b.*/.exec(entry.name)?.[0];
    if (!name) continue;
    const prefix = entry.name.slice(0, -name.length - 1).replace(/\.(properties|props|config(uration)?|override)$/, '');
    if (!(OF_PRODUCER.test(prefix) || connected.has(prefix)) || OF_OTHERS.test(prefix)) continue;
    addTo(groups, prefix, { ...entry, name });
  }
  const dotNet = servers.filter(({ written }) => /(^|[.:])BootstrapServers$/.test(written));
  const before = found.producers.length;
  for (const [prefix, own] of groups) {
    // `kafka.retries` or `kafka.batch-size` alone may be about anything.
    const isTelling = own.some(({ name }) => /acks$|idempotence$/.test(name) || isLibrdkafkaName(name));
    if (!isTelling && !/producer/.test(prefix)) continue;
    // .NET's client wraps librdkafka, and binds these names from appsettings.json.
    const isDotNet =
      dotNet.length > 0 || own.some(({ written }) => /(^|[._:])(Acks|EnableIdempotence|LingerMs)$/.test(written));
    readClient(
      { name: application, place: placeOf(own[0] as Entry), entries: own },
      isDotNet ? 'librdkafka' : '',
      found,
    );
  }
  if (found.producers.length > before) return;
  // A .NET client that is given only its brokers has librdkafka's defaults, and not the Java client's.
  const consuming = new Set(entries.filter(({ name }) => /(^|\.)group\.id$/.test(name)).map(sectionOf));
  const writer = dotNet.find((entry) => !OF_OTHERS.test(entry.name) && !consuming.has(sectionOf(entry)));
  if (writer) readClient({ name: application, place: placeOf(writer), entries: [] }, 'librdkafka', found);
  else if (dotNet[0]) found.report.note({ code: 'consumer-settings', ...placeOf(dotNet[0]) });
}

const OF_TOPIC =
  /^(.+?)\.(?:(?:configs?|properties)\.)?(name|partitions|replication\.factor|replicas|replica\.count|min\.insync\.replicas|unclean\.leader\.election\.enable)$/;

/** A topic that the application's code creates from settings such as `app.topics.orders.replicas`. */
export function readOwnTopics({ entries }: ClientFile, found: Evidence): void {
  const groups = new Map<string, Entry[]>();
  for (const entry of entries) {
    const [, prefix = '', name = ''] = OF_TOPIC.exec(entry.name) ?? [];
    if (
      !/(^|\.)(kafka|topics?)(\.|$)/.test(prefix) ||
      /^spring\.(kafka\.(streams|producer|properties)|cloud\.stream)|producer/.test(prefix)
    )
      continue;
    if (!name.startsWith('replica')) addTo(groups, prefix, { ...entry, name });
    else if (bearingOf(entry.name)) addTo(groups, prefix, { ...entry, name: 'replication.factor' });
  }
  for (const [prefix, own] of groups) {
    const factor = lastOf(own, 'replication.factor');
    if (!factor) continue;
    found.addTopic({
      name: lastOf(own, 'name')?.value ?? /topics?\.([a-z].*)/.exec(prefix)?.[1]?.replaceAll('.', '-') ?? '',
      place: placeOf(factor),
      partitions: lastOf(own, 'partitions'),
      factor,
      entries: own.filter(({ name }) => /^(min|unclean)/.test(name)),
    });
  }
}
