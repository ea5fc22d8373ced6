import { createContext, type JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { useLanguage } from '../../i18n/context.ts';
import type { Language } from '../../i18n/language.ts';
import { literalSpans, plainText } from '../../i18n/quiz/template.ts';
import { Rich } from '../../widgets/kit/Rich.tsx';
import type { Line } from '../plan/types.ts';

/** The projector's languages, the main one first. Elsewhere there is only the page's. */
export const LanguagesContext = createContext<readonly Language[] | null>(null);

export function useLanguages(): readonly Language[] {
  const own = useLanguage();
  return useContext(LanguagesContext) ?? [own];
}

export interface InLanguagesProps {
  text(lang: Language): Line | string;
  /** Side by side on one line, where they would otherwise be one under the other. */
  isInline?: boolean;
}

/** One text in each language on show. What reads the same in both, such as a value, is said once. */
export function InLanguages({ text, isInline }: InLanguagesProps): JSX.Element {
  const versions = useLanguages().map((lang) => {
    const said = text(lang);
    return { lang, spans: typeof said === 'string' ? literalSpans(said) : said };
  });
  const texts = versions.map(({ spans }) => plainText(spans));
  return (
    <span class="oz-said" data-inline={isInline ? '' : undefined}>
      {versions
        .filter((_, index) => texts.indexOf(texts[index] ?? '') === index)
        .map(({ lang, spans }) => (
          <span key={lang} lang={lang}>
            <Rich spans={spans} />{' '}
          </span>
        ))}
    </span>
  );
}
