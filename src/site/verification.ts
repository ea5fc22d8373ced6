import { basename } from 'node:path';
import type { Language } from '../i18n/language.ts';
import { checkRecording } from '../kafka/recordings.ts';
import type { Verification } from '../widgets/kit/Frame.tsx';
import { pagePath } from './page.ts';

/** Null unless the engine agrees, right now, with a recording of each of these variants. */
export function verificationOf(
  lang: Language,
  file: string,
  variants: readonly (string | undefined)[],
): Verification | null {
  const checks = variants.map((variant) => checkRecording(file, variant ?? null));
  const version = checks[0]?.kafkaVersion;
  if (!version || checks.some(({ status }) => status !== 'agrees')) return null;
  return {
    kafkaVersion: version.split('.').slice(0, 2).join('.'),
    href: pagePath(lang, `fidelity/${basename(file, '.yaml')}`),
  };
}
