import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Catalogue, Language } from './language.ts';

/** An island's root provides the page's language, so that its parts need not pass it down. */
export const LanguageContext = createContext<Language | undefined>(undefined);

export function useLanguage(): Language {
  const language = useContext(LanguageContext);
  if (!language) throw new Error('This widget needs a <LanguageContext.Provider value={lang}> around it.');
  return language;
}

export function useMessages<Messages>(catalogue: Catalogue<Messages>): Messages {
  return catalogue[useLanguage()];
}
