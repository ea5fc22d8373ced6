import { type ProducerSettings, resolveProducerSettings, SETTINGS } from '../experiment/settings.ts';
import type { ProducerSpec } from '../experiment/types.ts';
import type { Block } from './blocks.ts';
import { placeOf, type Report } from './report.ts';
import type { Place } from './types.ts';
import { lastEntries, readValue } from './values.ts';

export interface ImportedProducer extends ProducerSpec {
  /** Where each setting was given. */
  places: Map<string, Place>;
}

const MOST_IDEMPOTENT_IN_FLIGHT = 5;
const IN_FLIGHT = 'max.in.flight.requests.per.connection';

/** A log prints the same settings for every producer that an application makes. */
export function distinctProducers(blocks: readonly Block[]): Block[] {
  const modelled = ({ entries }: Block): string[][] =>
    entries.filter(({ name }) => Object.hasOwn(SETTINGS.producer, name)).map(({ name, value }) => [name, value]);
  const keyed = blocks.toReversed().map((block) => [JSON.stringify([block.label, modelled(block)]), block] as const);
  const firsts = new Set(new Map(keyed).values());
  return blocks.filter((block) => firsts.has(block));
}

export function readProducers(blocks: readonly Block[], report: Report): ImportedProducer[] {
  if (blocks.length === 0) {
    report.note({ code: 'no-producer' });
    return [{ name: 'app', settings: {}, places: new Map() }];
  }
  const names = new Set<string>();
  return blocks.map((block) => {
    const stem = /([\w-]{1,40})\.[a-z]+$/.exec(block.label.slice(-200))?.[1];
    const base = blocks.length > 1 && stem && /^[a-z]/i.test(stem) ? stem : 'app';
    let name = base;
    for (let copy = 2; names.has(name); copy++) name = `${base}-${copy}`;
    names.add(name);
    return { name, ...readProducer(block, report) };
  });
}

function readProducer({ entries }: Block, report: Report): Omit<ImportedProducer, 'name'> {
  const last = lastEntries(entries, (name) => Object.hasOwn(SETTINGS.producer, name), 'producer', report);
  const settings: Partial<ProducerSettings> = {};
  const places = new Map<string, Place>();
  for (const [name, entry] of last) {
    const value = readValue(entry, { name, rule: SETTINGS.producer[name as keyof ProducerSettings] }, report);
    if (value === undefined) continue;
    Object.assign(settings, { [name]: value });
    places.set(name, placeOf(entry));
    report.use({ level: 'producer', written: entry.written, name, value, ...placeOf(entry) });
  }
  if (!last.has('acks')) report.note({ code: 'default-acks', ...placeOf(entries[0]) });
  const transactional = entries.find(
    ({ name, value }) => /^transaction(al\.id|\.id\.prefix)$/.test(name) && value !== 'null',
  );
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
