import { SETTINGS } from '../../engine/experiment/settings.ts';
import { brokerNames, isLibrdkafkaName, kafkaName } from './names.ts';
import type { Place } from './types.ts';

export interface Entry extends Place {
  /** As Kafka calls it. */
  name: string;
  written: string;
  /** It may be a password, so it must not leave the import unless the engine models the setting. */
  value: string;
  /** The variables that were filled into the value. */
  via?: Entry[];
  /** Whether a placeholder in it took its default. */
  isDefaulted?: boolean;
}

/** `export`, `-e` and `-` are how a shell, `docker run` and a Compose file introduce a variable. */
const ENTRY =
  /^\s*(?:export +|ENV +|-e +|--env +|- +)?["']?((?:%[\w,-]{1,60}\.|\[)?[A-Za-z](?:[\w.\-[\]]|(?<=\.)"[\w.-]{1,99}"(?=\.)){0,200})["']?(\s*[=:]|\s|$)/;
/** Only values that the engine doesn't model are longer. */
const LONGEST_VALUE = 1000;
const ESCAPES: Record<string, string> = { t: '\t', n: '\n', r: '\r', f: '\f' };

export function isModelled(name: string): boolean {
  return Object.hasOwn(SETTINGS.producer, name) || brokerNames().includes(name);
}

export function entryOf(written: string, value: string, { file, line }: Place): Entry {
  return { file, line, name: kafkaName(written), written, value };
}

export function lastOf(entries: readonly Entry[], wanted: string): Entry | undefined {
  return entries.findLast(({ name }) => name === wanted);
}

export function addTo(groups: Map<string, Entry[]>, group: string, entry: Entry): void {
  if (!groups.get(group)?.push(entry)) groups.set(group, [entry]);
}

/** The entries whose names have this prefix, without it. */
export function under(entries: readonly Entry[], prefix: RegExp): Entry[] {
  return entries.flatMap((entry) =>
    prefix.test(entry.name) ? [{ ...entry, name: entry.name.replace(prefix, '') }] : [],
  );
}

/** A variable without the quotes and the comment that a shell or an env file takes off. */
export function unquoted(entry: Entry): Entry {
  return {
    ...entry,
    value: entry.value
      .replace(/\s#.*$/s, '')
      .trim()
      .replace(/^(["'])(.*)\1$/s, '$2'),
  };
}

/** An odd number of backslashes at the end joins the next line to this one. */
export function continues(line: string): boolean {
  let count = 0;
  while (line[line.length - 1 - count] === '\\') count++;
  return count % 2 === 1;
}

/** Reads one logical line by the rules of java.util.Properties. Undefined if it is no setting. */
export function readEntry(text: string, place: Place): Entry | undefined {
  const [start, written, separator] = ENTRY.exec(text) ?? [];
  if (start === undefined || written === undefined) return undefined;
  const name = kafkaName(written);
  let value = text.slice(start.length).trim().slice(0, LONGEST_VALUE);
  // Java also takes a space for "=", but so would any line of prose or of a log.
  if (!separator?.trim() && !((isModelled(name) || isLibrdkafkaName(name)) && /^\S+$/.test(value))) return undefined;
  // Closes the quote that opened `- "KAFKA_NODE_ID=1"`.
  if (start.match(/["']/g)?.length === 1) value = value.replace(/["']$/, '');
  const described = value.indexOf(' sensitive=');
  return { ...place, name, written, value: unescaped(described < 0 ? value : value.slice(0, described)) };
}

function unescaped(value: string): string {
  return value.replace(/\\(?:u([\da-fA-F]{4})|(.))/g, (_, hex: string | undefined, letter: string) =>
    hex ? String.fromCharCode(Number.parseInt(hex, 16)) : (ESCAPES[letter] ?? letter),
  );
}
