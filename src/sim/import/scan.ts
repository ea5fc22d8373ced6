import { dividerOf, isComment } from './lines.ts';
import type { Listing } from './listing.ts';
import { isListed, wrappedLines } from './listing-lines.ts';
import { continues, type Entry, isModelled, readEntry } from './properties.ts';
import type { Report } from './report.ts';
import type { Place } from './types.ts';

/** Settings that stand together between two dividers. They may still be several files. */
export interface Section {
  /** The name of the file that they came from, as far as it is known. */
  label: string;
  entries: Entry[];
}

/** A line of `kafka-broker-api-versions.sh`, which is where an operator reads racks from. */
const ENDPOINT = /\(id: (\d{1,10}) rack: (\S{1,100}?)(?: isFenced: \w+)?\) -> \(/;
const GREPPED = /^([\w./-]{1,200}\.properties):(?:\d+:)?(?=\S)/;

/** Sorts the lines of one source: a listing's go to `listing`, and settings are returned. */
export function scanSource(file: string, lines: readonly string[], listing: Listing, report: Report): Section[] {
  const sections: Section[] = [];
  const begin = (label: string = file): Section => {
    sections.push({ label, entries: [] });
    return sections.at(-1) as Section;
  };
  let section = begin();
  let topic: string | undefined;
  /** The settings are a list that Kafka printed, which ends where its indent does. */
  let isPrinted = false;
  /** In YAML, the indent of a `consumer:` heading whose settings are being read. */
  let consumerIndent = Number.POSITIVE_INFINITY;
  const skipped: Place[] = [];

  for (let index = 0; index < lines.length; index++) {
    const place = { file, line: index + 1 };
    let line = lines[index] as string;
    if (line.trim() === '') continue;
    if (isListed(line)) {
      const wrapped = wrappedLines(lines, index);
      listing.read([line, ...wrapped].join(''), place);
      index += wrapped.length;
      if (section.entries.length > 0) section = begin();
      topic = undefined;
      continue;
    }
    const divider = dividerOf(line);
    if (divider) {
      // Markdown puts a fence between a file's name and its text.
      section = begin(divider.label ?? (section.entries.length === 0 && /^```/.test(line) ? section.label : file));
      topic = divider.topic;
    }
    if (divider) isPrinted = /(values|are):/.test(line) && /^\s/.test(lines[index + 1] ?? '');
    if (divider || isComment(line)) continue;
    if (isPrinted && /^\S/.test(line)) [section, topic, isPrinted] = [begin(), undefined, false];
    const [, id, rack] = ENDPOINT.exec(line) ?? [];
    if (id !== undefined && rack !== undefined) {
      const entry = (name: string, value: string): Entry => ({ ...place, name, written: name, value });
      begin('broker').entries.push(entry('broker.id', id), entry('broker.rack', rack));
      section = begin();
      continue;
    }
    const grepped = GREPPED.exec(line);
    if (grepped && grepped[1] !== section.label) section = begin(grepped[1]);
    line = line.slice(grepped?.[0].length ?? 0);
    const entry = readEntry(line, place);
    if (!entry) {
      skipped.push(place);
      continue;
    }
    const joined = joinedLines(lines, index, line, place, report);
    index += joined.count;
    const whole = joined.text === line ? entry : (readEntry(joined.text, place) ?? entry);
    const indent = line.search(/\S/);
    if (indent <= consumerIndent) consumerIndent = /^\s*consumer:\s*$/.test(line) ? indent : Number.POSITIVE_INFINITY;
    if (topic !== undefined) listing.configure(topic, whole);
    else section.entries.push(indent > consumerIndent ? { ...whole, name: `consumer.${whole.name}` } : whole);
  }
  if (skipped[0]) report.note({ code: 'skipped-lines', count: skipped.length, ...skipped[0] });
  return sections.filter(({ entries }) => entries.length > 0);
}

/** The logical line that begins with `first`, and how many more lines it takes. */
function joinedLines(
  lines: readonly string[],
  index: number,
  first: string,
  place: Place,
  report: Report,
): { text: string; count: number } {
  // Here the backslash is the shell's, and each line is a variable of its own.
  if (/^\s*-e /.test(first)) return { text: first.replace(/\\$/, ''), count: 0 };
  const parts = [first];
  while (continues(parts.at(-1) as string)) {
    const next = (lines[index + parts.length] ?? '').trimStart();
    const swallowed = readEntry(next, place);
    if (swallowed && isModelled(swallowed.name)) {
      report.note({ code: 'swallowed-line', name: swallowed.name, file: place.file, line: place.line + parts.length });
    }
    parts.push((parts.pop() as string).slice(0, -1), next);
  }
  return { text: parts.join(''), count: parts.length - 1 };
}
