import type { ClientFile, Evidence } from '../evidence.ts';
import { baseName, isConnectName, isLibrdkafkaName } from '../names.ts';
import { lastOf, under } from '../properties.ts';
import { placeOf } from '../report.ts';
import { readConnect } from './connect.ts';
import { librdkafkaProducer } from './librdkafka.ts';

/** Settings that only the Java client has. */
const OF_JAVA =
  /^((key|value)\.serializer|sasl\.jaas\.config|buffer\.memory|max\.block\.ms|ssl\.truststore\.\w+|application\.id)$/;
/** The languages whose clients with these names wrap librdkafka. */
const OF_LIBRDKAFKA = /rdkafka|kcat|kafkacat|\.(py|go|cs|rs|js|ts|rb|php|c|cpp)$/i;

/** One client's settings under their own names, which tell whose client it is. */
export function readClient(file: ClientFile, label: string, found: Evidence): void {
  const has = (test: (name: string) => boolean): boolean => file.entries.some(({ name }) => test(name));
  if (has(isConnectName)) {
    readConnect(file, found);
    return;
  }
  // Streams and others put this prefix on what is for their producers alone.
  const prefixed = under(file.entries, /^producer\.(?:override\.)?/);
  const entries = [...file.entries.filter(({ name }) => !name.startsWith('producer.')), ...prefixed];
  const factor = has((name) => name === 'application.id') ? lastOf(file.entries, 'replication.factor') : undefined;
  if (factor)
    found.addTopic({ name: 'changelog', place: placeOf(factor), factor, entries: under(file.entries, /^topic\./) });
  const isJava = has((name) => OF_JAVA.test(name));
  const isLibrdkafka = entries.some(({ name }) => isLibrdkafkaName(name)) || OF_LIBRDKAFKA.test(baseName(label));
  if (isLibrdkafka && !isJava) {
    found.addProducer(librdkafkaProducer({ ...file, entries }, found.report));
    return;
  }
  if (!isJava && !entries.some(({ name }) => name === 'enable.idempotence')) {
    found.report.note({ code: 'java-client', ...placeOf(file.place) });
  }
  found.addProducer({ ...file, client: 'java', entries });
}
