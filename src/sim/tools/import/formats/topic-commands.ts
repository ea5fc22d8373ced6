import { bearingSettings } from '../bearing.ts';
import type { DeclaredTopic, Evidence } from '../evidence.ts';
import { type Entry, entryOf } from '../properties.ts';
import { placeOf } from '../report.ts';
import type { Line } from '../tree.ts';

const END = ';';

/** A shell's words, each as an entry with no name. Quotes are dropped, so the inside of `sh -c "…"` is seen too. */
export function wordsOf(lines: readonly Line[], fill: (line: Entry) => Entry = (line) => line): Entry[] {
  return lines.flatMap((line, index) => {
    if (/^\s*#/.test(line.text)) return [];
    const filled = fill(entryOf('', line.text, line));
    const goesOn =
      /\\\s*$/.test(line.text) || /^\s*--/.test(lines[index + 1]?.text ?? '') || /--[\w-]+$/.test(line.text);
    const words = filled.value.replace(/["'\\]/g, '').match(/[;&|]+|[^\s;&|]+/g) ?? [];
    return [...words, ...(goesOn ? [] : [END])].map((word) => ({ ...filled, value: /^[;&|]/.test(word) ? END : word }));
  });
}

/** The values of an option, given as `--name value` or `--name=value`. */
function optionOf(words: readonly Entry[], option: string): Entry[] {
  return words.flatMap((word, index) => {
    const named = { ...word, name: option, written: option };
    if (word.value.startsWith(`${option}=`)) return [{ ...named, value: word.value.slice(option.length + 1) }];
    return word.value === option ? [{ ...named, value: words[index + 1]?.value ?? '' }] : [];
  });
}

/** The settings that an option gives as `name=value`. */
export function settingsOf(words: readonly Entry[], option: string): Entry[] {
  return optionOf(words, option).flatMap((entry) => {
    const [, name, value = ''] = /^([a-z][\w.]*)=(.*)$/.exec(entry.value) ?? [];
    return name ? [{ ...entry, name, written: name, value }] : [];
  });
}

/** Reads each `kafka-topics.sh --create` that spells out its copies and settings. Any other is refused. */
export function readTopicCommands(words: readonly Entry[], found: Evidence): void {
  const commands: Entry[][] = [[]];
  for (const word of words) {
    if (word.value === END) commands.push([]);
    else commands.at(-1)?.push(word);
  }
  for (const command of commands) {
    const has = (pattern: RegExp): Entry | undefined => command.find(({ value }) => pattern.test(value));
    const create = has(/kafka-topics|^--topic\b/) && has(/^--create$/);
    const alter = has(/^--alter$/) && command.find(({ value }) => bearingSettings(value).length > 0);
    const unknown = alter ?? has(/kafka-reassign-partitions/) ?? (has(/^rpk$|^kafkactl$/) && has(/^create$/));
    const topic = create && declaredTopic(command, create);
    const refused = unknown ?? (topic ? undefined : create);
    if (refused) found.report.refuse({ code: 'foreign-format', format: 'script', ...placeOf(refused) });
    else if (topic) found.addTopic(topic);
  }
}

function declaredTopic(command: readonly Entry[], create: Entry): DeclaredTopic | undefined {
  const isVariable = (entry: Entry | undefined): boolean => /[$`{]/.test(entry?.value ?? '');
  const [[name], [partitions], [factor]] = [
    optionOf(command, '--topic'),
    optionOf(command, '--partitions'),
    optionOf(command, '--replication-factor'),
  ];
  const options = command.slice(command.findIndex(({ value }) => value.startsWith('--')));
  // A variable that is no option's value may hold more options.
  const hasMore = options.some(
    (word, index) =>
      /^[$`]/.test(word.value) && !/^--(?!create|if-not|config$)[\w-]+$/.test(options[index - 1]?.value ?? ''),
  );
  const entries = settingsOf(command, '--config');
  if (!name || hasMore || [factor, ...entries].some(isVariable)) return undefined;
  return { name: name.value, place: placeOf(create), partitions, factor, entries };
}
