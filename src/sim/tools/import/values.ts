import {
  NEVER,
  readSettingValue,
  SETTINGS,
  type SettingRule,
  type SettingValue,
  type TopicSettings,
} from '../../engine/experiment/settings.ts';
import { intendedName, isVariableName } from './names.ts';
import type { Entry } from './properties.ts';
import { placeOf, type Report } from './report.ts';

/** For the others, some version of Kafka takes numbers that the engine doesn't, such as a tiny segment. */
const SAME_RANGE_AS_KAFKA = [
  'min.insync.replicas',
  'default.replication.factor',
  'num.partitions',
  'flush.messages',
  'max.in.flight.requests.per.connection',
  'broker.id',
];
const LONGEST_VALUE = 1000;
/** Anything else that stood before a "=" may be a piece of a key or a password, and is not repeated. */
const SETTING_NAME = /^(listeners|[a-z][a-z\d_-]*(\.[a-z\d_-]+)+)$/;

/** The last entry of each name, as Java keeps it. */
export function lastEntries(
  entries: readonly Entry[],
  isWanted: (name: string) => boolean,
  level: 'broker' | 'producer',
  report: Report,
): Map<string, Entry> {
  const last = new Map<string, Entry>();
  for (const entry of entries) {
    const { name, value } = entry;
    if (level === 'producer' && /^(min\.insync\.replicas|unclean\.leader\.election\.enable)$/.test(name)) {
      report.account(entry);
      report.note({ code: 'misplaced', name, belongsTo: 'broker', ...placeOf(entry) });
      continue;
    }
    if (level === 'broker' && name === 'replication.factor') {
      report.account(entry);
      report.note({ code: 'misspelt', name, nearest: 'default.replication.factor', ...placeOf(entry) });
    }
    if (!isWanted(name)) {
      if (SETTING_NAME.test(name)) report.leaveOut(name, entry);
      const nearest = report.isWorthChecking(name) && intendedName(name, level);
      if (nearest && nearest !== name) report.note({ code: 'misspelt', name, nearest, ...placeOf(entry) });
      continue;
    }
    report.account(entry);
    const earlier = last.get(name);
    if (earlier?.file === entry.file && earlier.value !== value) {
      report.note({ code: 'repeated-key', name, earlierLine: earlier.line, ...placeOf(entry) });
    }
    // This is how a log prints a setting that has no value.
    if (value !== 'null') last.set(name, entry);
  }
  return last;
}

/** The value without what people and templates put round it. Undefined for a placeholder that has no default. */
export function plainText(entry: Entry, report: Report): string | undefined {
  const { written: name, value } = entry;
  const typed = value.slice(0, LONGEST_VALUE);
  const text = typed
    .replace(/\s(#|\/\/).*$/s, '')
    .trim()
    .replace(/[;,]$/, '')
    .replace(/^["'“‘](.*)["'”’]$/, '$1');
  // Quotes and comments are the syntax of YAML and of a shell. In a properties file they are part of the value.
  if (text !== typed && !isVariableName(name)) report.note({ code: 'tidied-value', name, ...placeOf(entry) });
  const fallback = /^\$\{[\w.-]+:-?([^:/{}]*)\}$/.exec(text)?.[1];
  if (fallback || entry.isDefaulted) report.note({ code: 'placeholder-default', name, ...placeOf(entry) });
  return fallback || (/\$[{(\w]|\{\{|<%|^[<%].*[>%]$/.test(text) ? undefined : text);
}

/** Undefined after a refusal. `unitMs` scales a value that is given in minutes or hours. */
export function readValue(
  entry: Entry,
  setting: { name: string; rule: SettingRule; unitMs?: number | undefined },
  report: Report,
): SettingValue | undefined {
  const { name, rule, unitMs = 1 } = setting;
  const place = placeOf(entry);
  report.account(entry);
  // A log prints a list in brackets.
  let text = plainText(entry, report)?.replace(/^\[(.*)\]$/, '$1');
  if (text === undefined) return report.refuse({ code: 'placeholder', name: entry.written, ...place });
  const standIn = (used: SettingValue): SettingValue => {
    report.note({ code: 'value-out-of-model', name: entry.written, used, ...place });
    return used;
  };
  if (rule.kind === 'integer' && /^[+-]?\d+$/.test(text)) {
    const number = Math.min(Number(text) * unitMs, NEVER);
    if (number < 0 && rule.min === -1) return -1;
    const isOutside = number < rule.min || number > rule.max;
    if (isOutside && number >= 0 && !SAME_RANGE_AS_KAFKA.includes(name)) {
      return standIn(number < rule.min ? rule.min : rule.max);
    }
    text = String(number);
  }
  if (name === 'cleanup.policy' && text === '') return standIn(rule.default);
  return readSettingValue(rule, text) ?? report.refuse({ code: 'wrong-value', name: entry.written, rule, ...place });
}

/** Puts one of a topic's own settings among the others. */
export function readTopicSetting(settings: Record<string, SettingValue>, entry: Entry, report: Report): void {
  const { name, written } = entry;
  if (!Object.hasOwn(SETTINGS.topic, name)) {
    if (/^[a-z][a-z\d.]*$/.test(name)) report.leaveOut(name, entry);
    return;
  }
  const value = readValue(entry, { name, rule: SETTINGS.topic[name as keyof TopicSettings] }, report);
  if (value === undefined || settings[name] === value) return;
  settings[name] = value;
  report.use({ level: 'topic', written, name, value, ...placeOf(entry) });
}
