import { encodeLink, type SharedRun } from '@offset-zero/sim';
import type { Language } from '../../i18n/language.ts';
import { playgroundPath } from './path.ts';

/** The whole address that opens this run. Throws a `LinkError` if the run is too large for a link. */
export function playgroundAddress(lang: Language, run: SharedRun): string {
  return `${location.origin}${playgroundPath(lang)}#${encodeLink(run)}`;
}
