import { basename } from 'node:path';
import type { Language } from '../i18n/language.ts';
import type { Verification } from '../widgets/kit/Frame.tsx';
import { checksOf } from './fidelity/reports.ts';
import { pagePath } from './page.ts';

/** Null unless the engine agrees, right now, with a recording of each of these variants. */
export function verificationOf(
  lang: Language,
  file: string,
  variants: readonly (string | undefined)[],
): Verification | null {
  const all = checksOf(file);
  const checks = variants.map((variant) => all.find((check) => check.variant === (variant ?? null)));
  const version = checks[0]?.kafkaVersion;
  if (!version || checks.some((check) => check?.status !== 'agrees')) return null;
  const anchor = variants[0] === undefined || variants.length > 1 ? '' : `#variant-${variants[0]}`;
  return {
    kafkaVersion: version.split('.').slice(0, 2).join('.'),
    href: pagePath(lang, `fidelity/${basename(file, '.yaml')}`) + anchor,
  };
}
