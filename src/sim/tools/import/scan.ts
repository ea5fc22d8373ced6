import { readFeatureLine } from './elr.ts';
import type { Evidence, NodeSettings } from './evidence.ts';
import { foreignFormatOf } from './formats/foreign.ts';
import { KcatListing } from './formats/kcat.ts';
import { readTopicCommands, wordsOf } from './formats/topic-commands.ts';
import { dividerOf, isComment, isLogged, OTHER_PROGRAM } from './lines.ts';
import { isListed, wrappedLines } from './listing-lines.ts';
import { isSingleFile } from './names.ts';
import { continues, type Entry, entryOf, isModelled, readEntry } from './properties.ts';
import { placeOf, type Report } from './report.ts';
import { parsable, structuredRun } from './structured.ts';
import { type Document, type Line, parseTrees } from './tree.ts';
import type { Place } from './types.ts';

/** Settings that stand together between two dividers. They may still be several files. */
export interface Section {
  /** The name of the file that they came from, as far as it is known. */
  label: string;
  /** Given for a container's variables. */
  service?: string;
  entries: Entry[];
}

/** What a source holds besides listings. It is read once all sources are known, since one may refer to another. */
export interface Pieces {
  sections: Section[];
  documents: Document[];
}

/** A line of `kafka-broker-api-versions.sh`, which is where an operator reads racks from. */
const ENDPOINT = /\(id: (\d{1,10}) rack: (\S{1,100}?)(?: isFenced: \w+)?\) -> \(/;
const GREPPED = /^([\w./-]{1,200}\.properties):(?:\d+:)?(?=\S)/;
/** What is left of a listing that is damaged, or that another tool printed. */
const OF_OTHER_LISTING =
  /\b(?:Replicas|REPLICAS|Isr|ISR)\b(?::? *\[?\d|.*\b(?:Isr|ISR|LEADER)\b)|\bisrs:|LEADER.*REPLICAS|\bPARTITIONS\s[\s|]*REPLICA/;
const LONGEST_ROW = 400;
const MOST_CONTINUED = 100;

/** Cuts one source into its pieces. What Kafka's tools printed goes straight into the evidence. */
export function scanSource(name: string, lines: readonly Line[], found: Evidence): Pieces {
  const { listing, report } = found;
  const texts = lines.map(({ text }) => text);
  const foreign = foreignFormatOf(lines);
  if (foreign) return report.refuse(foreign) ?? { sections: [], documents: [] };
  const pieces: Pieces = { sections: [], documents: [] };
  const isFile = isSingleFile(name) || name.endsWith('.sh');
  const kcat = new KcatListing(listing);
  const begin = (label: string = name): Section => {
    pieces.sections.push({ label, entries: [] });
    return pieces.sections.at(-1) as Section;
  };
  let section = begin();
  /** Whose settings `kafka-configs.sh` is listing. */
  let owner: string | NodeSettings | undefined;
  /** The settings are a list that Kafka printed, which ends where its indent does. */
  let isPrinted = false;
  let plainUntil = 0;
  const skipped: Place[] = [];

  for (let index = 0; index < lines.length; index++) {
    const place = placeOf(lines[index] as Line);
    let line = texts[index] as string;
    if (line.trim() === '' || kcat.read(line, place) || readFeatureLine(line, place, found)) continue;
    if (isListed(line)) {
      const wrapped = wrappedLines(texts, index);
      listing.read([line, ...wrapped].join(''), place);
      index += wrapped.length;
      if (section.entries.length > 0) section = begin();
      owner = undefined;
      continue;
    }
    if (isPrinted && /^\S/.test(line)) [section, owner, isPrinted] = [begin(), undefined, false];
    if (index >= plainUntil && !isPrinted) {
      const { end, isStructured } = structuredRun(lines, index);
      plainUntil = end;
      if (isStructured) {
        const { label } = section;
        for (const tree of parseTrees(parsable(lines.slice(index, end)), report))
          pieces.documents.push({ label, tree });
        [section, index] = [begin(), end - 1];
        continue;
      }
    }
    const divider = dividerOf(line, isFile);
    if ((divider || !isComment(line)) && /kafka-topics|--create/.test(line)) {
      const count = continuedLines(texts, index);
      const command = lines.slice(index, index + count + 1);
      if (command.some(({ text }) => /--create\b/.test(text))) {
        for (const own of command) report.suspect(own.text, own);
        // Here a leading "#" is root's prompt.
        readTopicCommands(wordsOf(command.map((own) => ({ ...own, text: own.text.replace(/^#/, '') }))), found);
        [section, index] = [begin(), index + count];
        continue;
      }
    }
    if (divider) {
      report.suspect(line, place);
      // Markdown puts a fence between a file's name and its text.
      section = begin(divider.label ?? (section.entries.length === 0 && /^```/.test(line) ? section.label : name));
      owner = divider.topic ?? (divider.origin && { origin: divider.origin, place, entries: [] });
      if (typeof owner === 'object') found.addNode(owner);
      if (typeof owner === 'object' && divider.broker) owner.entries.push(entryOf('broker.id', divider.broker, place));
      if (typeof owner === 'string') listing.knowSettings(owner, place);
      isPrinted = /(values|are):/.test(line) && /^\s/.test(texts[index + 1] ?? '');
      // An empty list of settings has no lines to end it.
      if (!isPrinted && !/ sensitive=/.test(texts.slice(index + 1, index + 3).join())) owner = undefined;
      continue;
    }
    // Spring's mark between the documents of one properties file.
    if (/^[#!]---\s*$/.test(line)) section = begin(section.label);
    if (isComment(line)) continue;
    const [, id, rack] = ENDPOINT.exec(line) ?? [];
    if (id !== undefined && rack !== undefined) {
      const entries = [entryOf('broker.id', id, place), entryOf('broker.rack', rack, place)];
      found.addNode({ origin: 'identity', place, entries });
      section = begin();
      continue;
    }
    const grepped = GREPPED.exec(line);
    if (grepped && grepped[1] !== section.label) section = begin(grepped[1]);
    line = line.slice(grepped?.[0].length ?? 0);
    const entry = readEntry(line, place);
    if (section.label !== OTHER_PROGRAM && !isLogged(line)) report.suspect(line, place);
    if (!isLogged(line) && OF_OTHER_LISTING.test(line.slice(0, LONGEST_ROW))) {
      report.refuse({ code: 'unread-setting', setting: 'replicas', ...place });
    }
    if (!entry) {
      skipped.push(place);
      continue;
    }
    const joined = joinedLines(lines, index, line, report);
    index += joined.count;
    const whole = joined.text === line ? entry : (readEntry(joined.text, place) ?? entry);
    if (typeof owner === 'string') listing.configure(owner, whole);
    else (owner ?? section).entries.push(whole);
  }
  kcat.finish(report);
  if (skipped[0]) report.note({ code: 'skipped-lines', count: skipped.length, ...skipped[0] });
  pieces.sections = pieces.sections.filter(({ label, entries }) => entries.length > 0 && label !== OTHER_PROGRAM);
  return pieces;
}

function continuedLines(texts: readonly string[], index: number): number {
  let count = 0;
  while (count < MOST_CONTINUED && continues((texts[index + count] ?? '').trimEnd())) count++;
  return count;
}

/** The logical line that begins with `first`, and how many more lines it takes. */
function joinedLines(
  lines: readonly Line[],
  index: number,
  first: string,
  report: Report,
): { text: string; count: number } {
  // Here the backslash is the shell's, and each line is a variable of its own.
  if (/^\s*(-e|--env) /.test(first)) return { text: first.replace(/\\$/, ''), count: 0 };
  const parts = [first];
  while (continues(parts.at(-1) as string)) {
    const next = lines[index + parts.length];
    const swallowed = next && readEntry(next.text, placeOf(next));
    if (swallowed && isModelled(swallowed.name)) {
      report.note({ code: 'swallowed-line', name: swallowed.name, ...placeOf(swallowed) });
    } else if (next) report.suspect(next.text, next);
    parts.push((parts.pop() as string).slice(0, -1), next?.text.trimStart() ?? '');
  }
  return { text: parts.join(''), count: parts.length - 1 };
}
