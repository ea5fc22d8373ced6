import { editorMessages } from '../../../i18n/editor/index.ts';
import type { Language } from '../../../i18n/language.ts';
import { problemMessages } from '../../../i18n/problems/index.ts';
import { refusalText } from '../wording.ts';
import type { Mistake } from './reading.ts';

const LONGEST_VALUE = 80;

function shown(value: unknown): string {
  const text = JSON.stringify(value);
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;
}

export function mistakeText(lang: Language, mistake: Mistake): string {
  if (mistake.code === 'playground-limit') return refusalText(lang, { kind: 'limit', limit: mistake.limit }) ?? '';
  if (mistake.code !== 'claim') return problemMessages[lang].cause(mistake);
  const { claims } = editorMessages[lang];
  const { query, ...bounds } = mistake.claim;
  if ('unknown' in mistake) return claims.unknown(mistake.unknown, mistake.nearest);
  const wanted = Object.entries(bounds).flatMap(([bound, value]) =>
    value === undefined ? [] : claims.bounds[bound as keyof typeof bounds](shown(value)),
  );
  return claims.broken(query, wanted.join(', '), shown(mistake.found));
}
