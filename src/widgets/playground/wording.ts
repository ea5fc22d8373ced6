import type { Language } from '../../i18n/language.ts';
import { playgroundMessages } from '../../i18n/playground/index.ts';
import { problemMessages } from '../../i18n/problems/index.ts';
import { PLAYGROUND_LIMITS } from '../share/playground-limits.ts';
import type { Refusal } from './state/sandbox.ts';

/** Null if nothing was refused. */
export function refusalText(lang: Language, refusal: Refusal | null): string | null {
  if (refusal === null) return null;
  if (refusal.kind === 'cancelled') return playgroundMessages[lang].waiting.cancelled;
  if (refusal.kind === 'limit') return playgroundMessages[lang].limit(refusal.limit, PLAYGROUND_LIMITS[refusal.limit]);
  return refusal.kind === 'link'
    ? problemMessages[lang].link(refusal.problem)
    : problemMessages[lang].cause(refusal.problem);
}
