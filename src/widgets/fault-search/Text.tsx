import type { JSX } from 'preact';
import { useLanguage } from '../../i18n/context.ts';
import { fillTemplate } from '../../i18n/quiz/template.ts';
import { Rich } from '../kit/Rich.tsx';

/** Messages that are templates, one after another as sentences. */
export function Text({ of }: { of: string | readonly (string | false)[] }): JSX.Element {
  const template = [of].flat().filter(Boolean).join(' ');
  return <Rich spans={fillTemplate(useLanguage(), template, () => null)} />;
}
