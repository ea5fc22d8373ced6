import { type ProducerSettings, resolveProducerSettings, SETTINGS } from '../../engine/experiment/settings.ts';
import type { ProducerSpec } from '../../engine/experiment/types.ts';
import type { ProducerFile } from './evidence.ts';
import { isSingleFile } from './names.ts';
import { placeOf, type Report } from './report.ts';
import { IMPORT_LIMITS, type Place } from './types.ts';
import { lastEntries, readValue } from './values.ts';

export interface ImportedProducer extends ProducerSpec {
  /** Where each setting was given. */
  places: Map<string, Place>;
}

const MOST_IDEMPOTENT_IN_FLIGHT = 5;
const IN_FLIGHT = 'max.in.flight.requests.per.connection';

/** Producers with the same settings come to the same verdict: a log prints one for each that an application makes. */
export function readProducers(files: readonly ProducerFile[], report: Report): ImportedProducer[] {
  if (files.length === 0) {
    report.note({ code: 'no-producer' });
    return [{ name: 'app', settings: {}, places: new Map() }];
  }
  const distinct = new Map<string, ImportedProducer>();
  for (const file of files) {
    const producer = { name: file.name, ...readProducer(file, report) };
    const key = JSON.stringify([
      isSingleFile(file.place.file) && file.place.file,
      Object.entries(producer.settings).sort(),
    ]);
    if (!distinct.has(key)) distinct.set(key, producer);
  }
  if (distinct.size > IMPORT_LIMITS.producers) report.refuse({ code: 'over-limit', limit: 'producers' });
  const names = new Set<string>();
  return [...distinct.values()].slice(0, IMPORT_LIMITS.producers).map((producer) => {
    const base = distinct.size > 1 && /^[a-z][\w-]{0,59}$/i.test(producer.name) ? producer.name : 'app';
    let name = base;
    for (let copy = 2; names.has(name); copy++) name = `${base}-${copy}`;
    names.add(name);
    return { ...producer, name };
  });
}

function readProducer(
  { entries, client, defaults, place }: ProducerFile,
  report: Report,
): Omit<ImportedProducer, 'name'> {
  // The imported experiment opens no transactions, and its producers could send nothing without one.
  const isModelled = (name: string): boolean =>
    Object.hasOwn(SETTINGS.producer, name) && !name.startsWith('transaction');
  const last = lastEntries(entries, isModelled, 'producer', report);
  const settings: Partial<ProducerSettings> = { ...defaults };
  const places = new Map(Object.keys(SETTINGS.producer).map((name) => [name, placeOf(place)]));
  for (const [name, entry] of last) {
    const value = readValue(entry, { name, rule: SETTINGS.producer[name as keyof ProducerSettings] }, report);
    if (value === undefined) continue;
    Object.assign(settings, { [name]: value });
    places.set(name, placeOf(entry));
    report.use({ level: 'producer', written: entry.written, name, value, ...placeOf(entry) });
  }
  if (client === 'java' && !last.has('acks') && settings['enable.idempotence'] !== true) {
    report.note({ code: 'default-acks', ...placeOf(place) });
  }
  if (client !== 'java' && !last.has(defaults?.acks ? 'acks' : 'enable.idempotence')) {
    report.note({ code: 'client-defaults', client, ...placeOf(place) });
  }
  const transactional = entries.find(({ name, value }) => name === 'transactional.id' && value !== 'null');
  if (transactional) report.note({ code: 'transactions', ...placeOf(transactional) });
  if (settings['enable.idempotence'] === undefined) {
    const because = whyNotIdempotent(resolveProducerSettings(settings));
    if (because) report.note({ code: 'idempotence-off', because, ...places.get(because) });
    // A client before 4.0 gives up idempotence here. A later one doesn't start, so this is no file of theirs.
    if (because === IN_FLIGHT) settings['enable.idempotence'] = false;
  }
  return { settings, places };
}

function whyNotIdempotent(settings: ProducerSettings): 'acks' | 'retries' | typeof IN_FLIGHT | undefined {
  if (settings.acks !== 'all') return 'acks';
  if (settings.retries === 0) return 'retries';
  return settings[IN_FLIGHT] > MOST_IDEMPOTENT_IN_FLIGHT ? IN_FLIGHT : undefined;
}
