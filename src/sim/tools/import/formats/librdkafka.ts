/** librdkafka, which the Python, Go, .NET, Node and Rust clients wrap. Names and defaults are its CONFIGURATION.md's. */

import { SETTINGS } from '../../../engine/experiment/settings.ts';
import type { ClientFile, ProducerFile } from '../evidence.ts';
import type { Entry } from '../properties.ts';
import { placeOf, type Report } from '../report.ts';

export const JAVA_NAMES: ReadonlyMap<string, string> = new Map([
  ['request.required.acks', 'acks'],
  ['message.send.max.retries', 'retries'],
  ['queue.buffering.max.ms', 'linger.ms'],
  ['message.timeout.ms', 'delivery.timeout.ms'],
  ['max.in.flight', 'max.in.flight.requests.per.connection'],
  ['message.max.bytes', 'max.request.size'],
  ['topic.metadata.refresh.interval.ms', 'metadata.max.age.ms'],
]);
const DELIVERY_MS = 300_000;

function javaValue(name: string, value: string): string {
  if (name === 'enable.idempotence') return value.replace(/^(1|t)$/i, 'true').replace(/^(0|f)$/i, 'false');
  // .NET's names for them.
  if (name === 'acks') return value.replace(/^leader$/i, '1').replace(/^none$/i, '0');
  if (name === 'linger.ms' && /^\d*\.\d+$/.test(value)) return String(Math.round(Number(value)));
  return name === 'delivery.timeout.ms' && value === '0' ? String(SETTINGS.producer[name].max) : value;
}

export function librdkafkaProducer(file: ClientFile, report: Report): ProducerFile {
  const entries = file.entries.map((entry): Entry => {
    const own = entry.name.replace(/^(default\.topic\.config|topic)\.(?!metadata)/, '');
    const name = JAVA_NAMES.get(own) ?? own;
    return { ...entry, name, value: javaValue(name, entry.value) };
  });
  const last = (wanted: string): Entry | undefined => entries.findLast(({ name }) => name === wanted);
  const number = (name: 'linger.ms' | 'request.timeout.ms'): number =>
    Number(last(name)?.value ?? SETTINGS.producer[name].default);
  const isIdempotent = /true/i.test(last('enable.idempotence')?.value ?? String(Boolean(last('transactional.id'))));
  const defaults: ProducerFile['defaults'] = {
    'enable.idempotence': isIdempotent,
    'delivery.timeout.ms': DELIVERY_MS,
    'batch.size': 1_000_000,
    // queue.buffering.max.kbytes
    'buffer.memory': 2 ** 30,
    'max.request.size': 1_000_000,
    ...(isIdempotent ? {} : { 'max.in.flight.requests.per.connection': 1_000_000 }),
  };
  // The Java client, which the engine models, doesn't let a delivery end before its request does.
  const delivery = last('delivery.timeout.ms');
  const roomMs = Number(delivery?.value ?? DELIVERY_MS) - number('linger.ms');
  if (roomMs > 0 && roomMs < number('request.timeout.ms')) {
    const name = 'request.timeout.ms';
    report.note({ code: 'value-out-of-model', name, used: roomMs, ...placeOf(delivery ?? file.place) });
    const others = entries.filter((entry) => entry.name !== name);
    return { ...file, client: 'librdkafka', defaults: { ...defaults, [name]: roomMs }, entries: others };
  }
  return { ...file, client: 'librdkafka', defaults, entries };
}
