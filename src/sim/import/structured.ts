/** Where YAML or JSON begins and ends among the other things that a paste holds. */

import type { Line } from './tree.ts';

const KEY = `(?:[\\w.%/\\[\\]<-]{1,200}|"[^"]{1,200}"|'[^']{1,200}') ?:`;
const OF_YAML = new RegExp(`^(?:\\s|#|$|---|- |\\{\\{|${KEY}(?:\\s|$))`);
const OPENS = new RegExp(`^\\s*(?:- +)?${KEY}\\s*(?:[&!]\\S+\\s*)?(?:#.*)?$`);
const BEGINS = new RegExp(`^\\s*(?:- |${KEY}(?:\\s|$))`);
/** YAML that can be told from one line. */
const TELLING = new RegExp(`^(?:apiVersion: |\\s*- name: |${KEY} +(?:\\{ ?${KEY} |[|>]-?\\s*$))`);
const OF_LISTING = /Topic:.*(?:TopicId|Partition(?:Count)?):/;
const OPENS_JSON = /^\s*(?:\[\s*)?\{\s*(?:"|$)/;

const indentOf = (text: string): number => text.search(/\S/);

/**
 * The run of lines from `start` that could be one YAML stream or JSON value, and whether it is one. Lines of
 * `name: value` with no nesting are also a properties file, and are read as that.
 */
export function structuredRun(lines: readonly Line[], start: number): { end: number; isStructured: boolean } {
  const first = (lines[start] as Line).text;
  if (OPENS_JSON.test(first) || (first.trim() === '[' && OPENS_JSON.test(lines[start + 1]?.text ?? ''))) {
    return { end: jsonEnd(lines, start), isStructured: true };
  }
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

function jsonEnd(lines: readonly Line[], start: number): number {
  let depth = 0;
  for (let end = start; end < lines.length; end++) {
    const bare = (lines[end] as Line).text.replace(/\\./g, '').replace(/"[^"]*"/g, '');
    for (const [bracket] of bare.matchAll(/[{}[\]]/g)) depth += '{['.includes(bracket) ? 1 : -1;
    if (depth <= 0) return end + 1;
  }
  return lines.length;
}
