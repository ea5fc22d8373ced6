import { bearingOf } from './bearing.ts';
import { baseName, isLandmark, isLibrdkafkaName, isSingleFile, type Owner, ownerOf } from './names.ts';
import { type Entry, isModelled } from './properties.ts';
import { placeOf, type Report } from './report.ts';
import type { Section } from './scan.ts';

/** The settings of one broker or one client. */
export interface Block {
  kind: 'broker' | 'producer' | 'consumer';
  entries: [Entry, ...Entry[]];
}

type Side = 'broker' | 'client';

/** So many broker settings in a row are a file of their own, with or without a landmark. */
const FEWEST_IN_A_FILE = 3;

const sideOfOwner = (owner: Owner | undefined): Side | undefined => owner && (owner === 'broker' ? 'broker' : 'client');

function sideByLabel(label: string): Side | undefined {
  const name = baseName(label);
  if (/producer|consumer|client/i.test(name)) return 'client';
  return /server|broker|controller/i.test(name) ? 'broker' : undefined;
}

/** Tells apart the files in a section, which people paste one after another with nothing between them. */
export function blocksOf({ label, entries }: Section, report: Report): Block[] {
  // librdkafka has a few of the broker's names for settings of its own.
  const hasLibrdkafka = entries.some(({ name }) => isLibrdkafkaName(name));
  const sideOf = (name: string): Side | undefined =>
    hasLibrdkafka && /^(message\.max|socket\.(send|receive))/.test(name) ? undefined : sideOfOwner(ownerOf(name));
  const sides = entries.map(({ name }) => sideOf(name));
  const stray = straySide(label, entries, sides);
  const kept = entries.filter((entry, index) => {
    if (!stray || sides[index] !== stray) return true;
    const belongsTo = stray === 'broker' ? 'broker' : 'producer';
    if (!isModelled(entry.name) && entry.name !== 'request.required.acks') return false;
    report.note({ code: 'misplaced', name: entry.name, belongsTo, ...placeOf(entry) });
    // In a paste it may be all there is of another file, so it is dropped only where that errs on the safe side.
    if (isSingleFile(label) || (stray === 'broker' && entry.name !== 'unclean.leader.election.enable'))
      report.account(entry);
    return false;
  });
  // A line such as "Warning: …" reads as a setting too, but is no reason to believe a file's name.
  const placed = placeAll(kept, sideOf, kept.some(({ name }) => name.includes('.')) ? sideByLabel(label) : undefined);
  const on = (side: Side): Entry[] => kept.filter((_, index) => placed[index] === side);
  const brokers = splitAt(on('broker'), ['node.id', 'broker.id'], true);
  const clients = splitAt(on('client'), ['bootstrap.servers', 'metadata.broker.list'], false);
  for (const files of [brokers, clients]) {
    files.forEach((own, index) => {
      refuseRepeats(label, own, files.length > 1, report);
      refuseLooseEnd(own, files[index + 1], report);
    });
  }
  return [
    ...brokers.map((own): Block => ({ kind: 'broker', entries: own })),
    ...clients.map((own) => ({ kind: clientKind(own), entries: own })),
  ];
}

/** In one file the last value wins. In a paste, an earlier one may be another file's. */
export function refuseRepeats(label: string, entries: readonly Entry[], isSplit: boolean, report: Report): void {
  if (isSingleFile(label) && !isSplit) return;
  const earlier = new Map<string, Entry>();
  for (const entry of entries) {
    const other = earlier.get(entry.name);
    const isApart = other !== undefined && (isSplit || entry.line - other.line > 1);
    if (isApart && other.value !== entry.value && bearsOnVerdict(entry)) {
      report.refuse({ code: 'ambiguous-paste', ...placeOf(entry) });
    }
    earlier.set(entry.name, entry);
  }
}

function bearsOnVerdict({ name }: Entry): boolean {
  return bearingOf(name) !== undefined || /(^|\.)retries$/.test(name);
}

/** Settings after a gap, with none between them and the next file, may as well be the start of that file. */
function refuseLooseEnd(file: readonly Entry[], next: readonly Entry[] | undefined, report: Report): void {
  if (!next?.[0] || next[0].line - (file.at(-1)?.line ?? 0) > 1) return;
  const gap = file.findLastIndex(({ line }, index) => index > 0 && line - (file[index - 1]?.line ?? 0) > 1);
  const loose = gap < 0 ? [] : file.slice(gap);
  const names = new Set(next.map(({ name }) => name));
  if (loose.some(({ name }) => names.has(name))) return;
  const doubtful = loose.find(bearsOnVerdict);
  if (doubtful) report.refuse({ code: 'ambiguous-paste', ...placeOf(doubtful) });
}

/**
 * The side whose settings only lie in the other's file. `min.insync.replicas` among a producer's properties does
 * nothing, and to take it for the brokers' would promise a safety that isn't there.
 */
function straySide(label: string, entries: readonly Entry[], sides: readonly (Side | undefined)[]): Side | undefined {
  const hasLandmark = (side: Side): boolean =>
    entries.some(({ name }, index) => sides[index] === side && isLandmark(name));
  const named = sideByLabel(label);
  for (const [side, host] of [
    ['broker', 'client'],
    ['client', 'broker'],
  ] as const) {
    if (!sides.includes(side) || hasLandmark(side)) continue;
    if (named === host && sides.includes(host)) return side;
    if (!hasLandmark(host)) continue;
    const isFirst = sides.lastIndexOf(side) < sides.indexOf(host);
    const isLast = sides.indexOf(side) > sides.lastIndexOf(host);
    if (!isFirst && !isLast) return side;
    const border = isFirst ? sides.lastIndexOf(side) + 1 : sides.indexOf(side);
    const isSetApart = (entries[border]?.line ?? 0) - (entries[border - 1]?.line ?? 0) > 1;
    const isFew = sides.filter((other) => other === side).length < FEWEST_IN_A_FILE;
    if (side === 'broker' && isFew && !isSetApart) return side;
  }
  return undefined;
}

/** A setting that either side may have goes with the nearest one that leaves no doubt. */
function placeAll(
  entries: readonly Entry[],
  sideOf: (name: string) => Side | undefined,
  fallback: Side | undefined,
): (Side | undefined)[] {
  type Neighbour = { side: Side; line: number } | undefined;
  const nearest = (list: readonly Entry[]): Neighbour[] => {
    let last: Neighbour;
    return list.map(({ name, line }) => {
      const side = sideOf(name);
      if (side) last = { side, line };
      return last;
    });
  };
  const below = nearest(entries.toReversed()).reverse();
  return nearest(entries).map((above, index) => {
    const [next, line] = [below[index], entries[index]?.line ?? 0];
    if (above && next) return line - above.line <= next.line - line ? above.side : next.side;
    return (above ?? next)?.side ?? fallback;
  });
}

/** Begins a new file where a setting that identifies one comes again, or at the settings that stood before it the first time. */
function splitAt(entries: readonly Entry[], names: readonly string[], mustDiffer: boolean): Block['entries'][] {
  const files: Entry[][] = [];
  let file: Entry[] = [];
  let identity: Entry | undefined;
  for (const entry of entries) {
    if (names.includes(entry.name)) {
      if (identity && (mustDiffer ? identity.value !== entry.value : identity.name === entry.name)) {
        const opening = new Set(file.slice(0, file.indexOf(identity)).map(({ name }) => name));
        let start = file.length;
        while (opening.delete(file[start - 1]?.name ?? '')) start--;
        files.push(file);
        file = file.splice(start);
      }
      identity = entry;
    }
    file.push(entry);
  }
  return [...files, file].filter((own): own is Block['entries'] => own.length > 0);
}

function clientKind(entries: readonly Entry[]): Block['kind'] {
  // A file for every kind of client often has this one of a consumer's.
  const owners = new Set(entries.map(({ name }) => (name === 'session.timeout.ms' ? 'client' : ownerOf(name))));
  return owners.has('consumer') && !owners.has('producer') ? 'consumer' : 'producer';
}
