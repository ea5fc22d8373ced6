/** Where YAML or JSON begins and ends among the other things that a paste holds. */

import stripJsonComments from 'strip-json-comments';
import type { Line } from './tree.ts';

const KEY = `(?:[\\w.%/\\[\\]<-]{1,200}|"[^"]{1,200}"|'[^']{1,200}') ?:`;
const OF_YAML = new RegExp(`^(?:\\s|#|$|---|- |\\{\\{|${KEY}(?:\\s|$))`);
const OPENS = new RegExp(`^\\s*(?:- +)?${KEY}\\s*(?:[&!]\\S+\\s*)?(?:#.*)?$`);
const BEGINS = new RegExp(`^\\s*(?:- |${KEY}(?:\\s|$))`);
/** YAML that can be told from one line. */
const TELLING = new RegExp(`^(?:apiVersion: |\\s*- name: |${KEY} +(?:\\{ ?${KEY} |[|>]-?\\s*$))`);
const OF_LISTING = /Topic:.*(?:TopicId|Partition(?:Count)?):/;
const OPENS_JSON = /^\s*(?:\[\s*)?\{\s*(?:"|\/\/|$)/;
/** One section copied out of a JSON file: `"Kafka": {`. */
const OPENS_MEMBER = /^\s*"[\w.-]{1,200}" ?: ?\{\s*(?:"|\/\/|$)/;

const indentOf = (text: string): number => text.search(/\S/);

/**
 * The run of lines from `start` that could be one YAML stream or JSON value, and whether it is one. Lines of
 * `name: value` with no nesting are also a properties file, and are read as that.
 */
export function structuredRun(lines: readonly Line[], start: number): { end: number; isStructured: boolean } {
  const first = (lines[start] as Line).text;
  if (isJson(lines, start)) return { end: jsonEnd(lines, start), isStructured: true };
  if (!BEGINS.test(first)) return { end: start + 1, isStructured: false };
  let isStructured = false;
  let opener: string | undefined;
  let end = start;
  for (; end < lines.length; end++) {
    const { text } = lines[end] as Line;
    if (!OF_YAML.test(text) || OF_LISTING.test(text)) break;
    if (/^\s*(#|$)/.test(text)) continue;
    if (text.startsWith('---') && !isStructured) break;
    const isInside = opener !== undefined && (indentOf(text) > indentOf(opener) || /^\s*- /.test(text));
    isStructured ||= TELLING.test(text) || (isInside && BEGINS.test(text));
    opener = OPENS.test(text) ? text : undefined;
  }
  // A comment at the end may name the next file.
  while (end > start + 1 && /^(#|\s*$)/.test((lines[end - 1] as Line).text)) end--;
  return { end: Math.max(end, start + 1), isStructured };
}

/** A structured run as the YAML parser takes it. .NET allows comments in its JSON. */
export function parsable(run: readonly Line[]): readonly Line[] {
  if (!isJson(run, 0)) return run;
  const json = stripJsonComments(run.map(({ text }) => text).join('\n'));
  const texts = (OPENS_MEMBER.test(json) ? `{${json}}` : json).split('\n');
  return run.map((line, index) => ({ ...line, text: texts[index] ?? '' }));
}

function isJson(lines: readonly Line[], start: number): boolean {
  const first = (lines[start] as Line).text;
  return OPENS_MEMBER.test(first) || OPENS_JSON.test(first.trim() === '[' ? (lines[start + 1]?.text ?? '') : first);
}

function jsonEnd(lines: readonly Line[], start: number): number {
  let depth = 0;
  for (let end = start; end < lines.length; end++) {
    const bare = (lines[end] as Line).text.replace(/\\./g, '').replace(/"[^"]*"|\/\/.*/g, '');
    for (const [bracket] of bare.matchAll(/[{}[\]]/g)) depth += '{['.includes(bracket) ? 1 : -1;
    if (depth <= 0) return end + 1;
  }
  return lines.length;
}
