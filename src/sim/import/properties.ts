import { SETTINGS } from '../experiment/settings.ts';
import { brokerNames, kafkaName } from './names.ts';
import type { Place } from './types.ts';

export interface Entry extends Place {
  /** As Kafka calls it. */
  name: string;
  written: string;
  /** It may be a password, so it must not leave the import unless the engine models the setting. */
  value: string;
}

/** `export`, `-e` and `-` are how a shell, `docker run` and a Compose file introduce a variable. */
const ENTRY = /^\s*(?:export +|-e +|- +)?["']?(\[?[A-Za-z][\w.\-[\]]{0,200})["']?(\s*[=:]|\s|$)/;
/** Only values that the engine doesn't model are longer. */
const LONGEST_VALUE = 1000;
const ESCAPES: Record<string, string> = { t: '\t', n: '\n', r: '\r', f: '\f' };

export function isModelled(name: string): boolean {
  return Object.hasOwn(SETTINGS.producer, name) || brokerNames().includes(name);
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
  if (!separator?.trim() && !(isModelled(name) && /^\S+$/.test(value))) return undefined;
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
