/** Spring Boot's `spring.kafka.*`, as its `KafkaProperties` hands them to the Java client. */

import { bearingOf } from '../bearing.ts';
import type { ClientFile, Evidence } from '../evidence.ts';
import { isVariableName } from '../names.ts';
import { type Entry, isModelled, lastOf, under } from '../properties.ts';
import { placeOf, type Report } from '../report.ts';

const OWN_NAMES: [RegExp, string][] = [
  [/^acks$/, 'acks'],
  [/^retries$/, 'retries'],
  [/^batch\.?size$/, 'batch.size'],
  [/^buffer\.?memory$/, 'buffer.memory'],
  [/^transaction\.?id\.?prefix$/, 'transactional.id'],
];
const SIZE_UNITS = ['B', 'KB', 'MB', 'GB'];

function inBytes(size: string): string {
  const [, count, unit = ''] = /^(\d+) ?([KMG]?B)$/i.exec(size) ?? [];
  return count ? String(Number(count) * 1024 ** SIZE_UNITS.indexOf(unit.toUpperCase())) : size;
}

/**
 * Spring doesn't pass this setting on, but the application's own code may. That makes no difference to a value that is
 * the client's default. Any other is left unread, which stops the import.
 */
function passOver(entry: Entry, report: Report): void {
  if (!isModelled(entry.name) || (bearingOf(entry.name) && !/^(all|-1|true)$/i.test(entry.value))) return;
  report.account(entry);
  report.note({ code: 'not-passed-on', name: entry.written, ...placeOf(entry) });
}

/** The keys of a map of client settings reach Kafka as they are typed, so relaxed names don't apply to them. */
export function clientSettings(entries: readonly Entry[], prefix: RegExp, report: Report): Entry[] {
  return under(entries, prefix).filter((entry) => {
    const isExact = isVariableName(entry.written) || entry.written.replace(/[[\]"]/g, '').endsWith(entry.name);
    if (!isExact) passOver(entry, report);
    return isExact;
  });
}

/** The producer's settings, weakest first. */
export function bootSettings(entries: readonly Entry[], report: Report): Entry[] {
  const own = under(entries, /^spring\.kafka\.producer\.(?!properties\.)/).flatMap((entry): Entry[] => {
    const name = OWN_NAMES.find(([pattern]) => pattern.test(entry.name))?.[1];
    if (!name && /^min\.insync/.test(entry.name)) return [entry];
    if (!name) passOver(entry, report);
    // Spring takes an empty value for none.
    if (entry.value === '') report.account(entry);
    if (!name || entry.value === '') return [];
    return [
      { ...entry, name, value: name === 'batch.size' || name === 'buffer.memory' ? inBytes(entry.value) : entry.value },
    ];
  });
  for (const entry of under(entries, /^spring\.kafka\./)) passOver(entry, report);
  for (const entry of under(entries, /^spring\.kafka\.(consumer|admin)\./)) report.account(entry);
  return [
    ...clientSettings(entries, /^spring\.kafka\.properties\./, report),
    ...own,
    ...clientSettings(entries, /^spring\.kafka\.producer\.properties\./, report),
  ];
}

export function readSpringBoot({ name, entries }: ClientFile, hasBinder: boolean, found: Evidence): void {
  const own = under(entries, /^spring\.kafka\./);
  const [first] = own;
  if (!first) return;
  found.recognise(first);
  const has = (pattern: RegExp): boolean => own.some((entry) => pattern.test(entry.name));
  const settings = bootSettings(entries, found.report);
  const place = placeOf(first);
  const isGiven = settings.some((entry) => isModelled(entry.name));
  if (isGiven || (!hasBinder && (has(/^(producer|template)\./) || !has(/^(consumer|listener|streams)\./)))) {
    found.addProducer({ name, place, client: 'java', entries: settings });
  } else if (has(/^(consumer|listener)\./)) found.report.note({ code: 'consumer-settings', ...place });

  if (!has(/^streams\./)) return;
  const streams = [/^spring\.kafka\.properties\./, /^spring\.kafka\.streams\.properties\./].flatMap((prefix) =>
    clientSettings(entries, prefix, found.report),
  );
  const factor = lastOf([...under(own, /^streams\./), ...streams], 'replication.factor');
  const producer = [...streams.filter((entry) => entry !== factor), ...under(streams, /^producer\./)];
  found.addProducer({ name: `${name}-streams`, place, client: 'java', entries: producer });
  if (factor) {
    found.addTopic({ name: `${name}-changelog`, place: placeOf(factor), factor, entries: under(streams, /^topic\./) });
  }
}
