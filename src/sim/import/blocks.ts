import { OTHER_PROGRAM } from './lines.ts';
import { isLandmark, type Owner, ownerOf } from './names.ts';
import { type Entry, isModelled } from './properties.ts';
import { placeOf, type Report } from './report.ts';
import type { Section } from './scan.ts';

/** The settings of one broker or one client. */
export interface Block {
  kind: 'broker' | 'producer' | 'consumer';
  label: string;
  entries: [Entry, ...Entry[]];
}

type Side = 'broker' | 'client';

/** So many broker settings in a row are a file of their own, with or without a landmark. */
const FEWEST_IN_A_FILE = 3;

const sideOf = (owner: Owner | undefined): Side | undefined => owner && (owner === 'broker' ? 'broker' : 'client');

function sideByLabel(label: string): Side | undefined {
  const name = label.slice(Math.max(label.lastIndexOf('/'), label.lastIndexOf('\\')) + 1);
  if (/producer|consumer|client/i.test(name)) return 'client';
  return /server|broker|controller/i.test(name) ? 'broker' : undefined;
}

/** Tells apart the files in a section, which people paste one after another with nothing between them. */
export function blocksOf({ label, entries }: Section, report: Report): Block[] {
  if (label === OTHER_PROGRAM) return [];
  const sides = entries.map(({ name }) => sideOf(ownerOf(name)));
  const stray = straySide(label, entries, sides);
  const kept = entries.filter((entry, index) => {
    if (!stray || sides[index] !== stray) return true;
    const belongsTo = stray === 'broker' ? 'broker' : 'producer';
    if (isModelled(entry.name)) report.note({ code: 'misplaced', name: entry.name, belongsTo, ...placeOf(entry) });
    return false;
  });
  // A line such as "Warning: …" reads as a setting too, but is no reason to believe a file's name.
  const placed = placeAll(kept, kept.some(({ name }) => name.includes('.')) ? sideByLabel(label) : undefined);
  const on = (side: Side): Entry[] => kept.filter((_, index) => placed[index] === side);
  return [
    ...splitAt(on('broker'), ['node.id', 'broker.id'], true).map(
      (own): Block => ({ kind: 'broker', label, entries: own }),
    ),
    ...splitAt(on('client'), ['bootstrap.servers'], false).map((own) => ({
      kind: clientKind(own),
      label,
      entries: own,
    })),
  ];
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
function placeAll(entries: readonly Entry[], fallback: Side | undefined): (Side | undefined)[] {
  type Neighbour = { side: Side; line: number } | undefined;
  const nearest = (list: readonly Entry[]): Neighbour[] => {
    let last: Neighbour;
    return list.map(({ name, line }) => {
      const side = sideOf(ownerOf(name));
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
  const owners = new Set(entries.map(({ name }) => ownerOf(name)));
  return owners.has('consumer') && !owners.has('producer') ? 'consumer' : 'producer';
}
