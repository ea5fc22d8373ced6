import { type Json, readDuration } from '@offset-zero/sim';
import { formatBytes, formatDuration, formatList, formatNumber } from '../format.ts';
import type { ParticlePair } from '../korean.ts';
import type { Language } from '../language.ts';
import { particles } from '../particles/index.ts';
import { plural } from '../russian.ts';

/**
 * Wording is text with `code`, **bold**, `{name}`, `{name:duration}`, `{name:bytes}`, the Russian word for a count as
 * `{name:запись|записи|записей}`, and a Korean particle that agrees with what precedes it as `{이/가}`.
 */

export interface Span {
  text: string;
  code: boolean;
  bold: boolean;
}

/** Text that is already worded, such as the labels of `count` items. */
interface Worded {
  spans: Span[];
  count?: number;
}

export type Filling = Json | Worded;
export type Scope = (name: string) => Filling;

export class TemplateError extends Error {}

type Token = Omit<Span, 'text'> & ({ text: string } | { name: string; form: string } | { pair: ParticlePair });

const PAIRS: Record<ParticlePair, true> = {
  '은/는': true,
  '이/가': true,
  '을/를': true,
  '과/와': true,
  '으로/로': true,
  '이라/라': true,
  '이라는/라는': true,
  '이나/나': true,
  '이며/며': true,
  '이고/고': true,
  '이면/면': true,
  '이므로/므로': true,
  '이었/였': true,
};
const NOTHING = '—';

function readPlaceholder(inside: string): { name: string; form: string } | { pair: ParticlePair } {
  const pair = [inside, inside.split('/').reverse().join('/')].find((form) => Object.hasOwn(PAIRS, form));
  if (pair) return { pair: pair as ParticlePair };
  const [, name, form = ''] = /^([\w./-]+)(?::(duration|bytes|[^|]+(?:\|[^|]+){2,3}))?$/.exec(inside) ?? [];
  if (name !== undefined) return { name, form };
  throw new TemplateError(
    `{${inside}} is none of {name}, {name:duration}, {name:bytes}, {name:one|few|many} and the particles ${Object.keys(PAIRS).join(' ')}`,
  );
}

function tokensOf(template: string): Token[] {
  const style = { code: false, bold: false };
  const tokens: Token[] = [];
  for (const [piece] of template.matchAll(/\\[{}`*\\]|\{[^{}]*\}|\*\*|[^\\{}`*]+|./gs)) {
    if (piece === '`') style.code = !style.code;
    else if (piece === '**' && !style.code) style.bold = !style.bold;
    else if (piece === '{' || piece === '}') throw new TemplateError(`a lone ${piece}; write \\${piece} to print it`);
    else if (piece.startsWith('{')) tokens.push({ ...style, ...readPlaceholder(piece.slice(1, -1)) });
    else tokens.push({ ...style, text: piece.replace(/^\\(?=.)/, '') });
  }
  if (style.code || style.bold) throw new TemplateError(`a ${style.code ? '`' : '**'} is never closed`);
  return tokens;
}

/** The names that a template uses, sorted. Throws a `TemplateError` if it is malformed. */
export function placeholdersOf(template: string): string[] {
  return [...new Set(tokensOf(template).flatMap((token) => ('name' in token ? [token.name] : [])))].sort();
}

function valueText(language: Language, value: Json, asCode: boolean): string {
  if (Array.isArray(value)) {
    const items = value.map((item) => valueText(language, item, asCode));
    if (asCode) return items.join(', ') || NOTHING;
    return formatList(language, items) || NOTHING;
  }
  if (value === null) return asCode ? 'null' : NOTHING;
  if (typeof value === 'object') throw new TemplateError('a mapping cannot be put in a sentence');
  return typeof value === 'number' && !asCode ? formatNumber(language, value) : String(value);
}

function formText(language: Language, value: Json, { name, form }: { name: string; form: string }): string {
  if (value === null) return NOTHING;
  // A param that the experiment uses as a duration is a text such as `30s`.
  const amount = Array.isArray(value) ? value.length : (readDuration(String(value)) ?? Number(String(value)));
  if (Number.isNaN(amount))
    throw new TemplateError(`{${name}:${form}} needs a number, but gets ${JSON.stringify(value)}`);
  if (form === 'duration') return formatDuration(language, amount);
  if (form === 'bytes') return formatBytes(language, amount);
  return plural(amount, ...(form.split('|') as [string, string, string]));
}

export function plainText(spans: readonly Span[]): string {
  return spans.map(({ text }) => text).join('');
}

function isWorded(filling: Filling): filling is Worded {
  return typeof filling === 'object' && filling !== null && 'spans' in filling;
}

/** Values stay text: whatever they hold is never read as markup. */
export function fillTemplate(language: Language, template: string, scope: Scope): Span[] {
  const spans: Span[] = [];
  const add = (span: Span): void => {
    const last = spans.at(-1);
    if (last?.code === span.code && last.bold === span.bold) last.text += span.text;
    else spans.push(span);
  };
  for (const token of tokensOf(template)) {
    const { code, bold } = token;
    if ('text' in token) add({ code, bold, text: token.text });
    else if ('pair' in token) add({ code, bold, text: particles[language].after(plainText(spans), token.pair) });
    else {
      const value = scope(token.name);
      if (token.form)
        add({ code, bold, text: formText(language, isWorded(value) ? (value.count ?? 1) : value, token) });
      else if (!isWorded(value)) add({ code, bold, text: valueText(language, value, code) });
      else for (const span of value.spans) add({ text: span.text, code: code || span.code, bold: bold || span.bold });
    }
  }
  return spans;
}

/** For a template that names no values. */
export function spansOf(language: Language, template: string): Span[] {
  return fillTemplate(language, template, () => null);
}

/** A text as it is, with nothing in it read as markup. */
export function literalSpans(text: string): Span[] {
  return text ? [{ text, code: false, bold: false }] : [];
}

/** The template that prints this text. */
export function literalTemplate(text: string): string {
  return text.replace(/[{}`*\\]/g, '\\$&');
}
