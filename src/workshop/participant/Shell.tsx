import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { LanguageContext } from '../../i18n/context.ts';
import { LANGUAGE_NAMES, LANGUAGES, type Language } from '../../i18n/language.ts';
import { roomMessages } from '../../i18n/room/index.ts';
import '../../widgets/kit/kit.css';

export function pageAddress(lang: Language, page = ''): string {
  return `${import.meta.env.BASE_URL.replace(/\/$/, '')}/${lang}/${page}`;
}

export interface ShellProps {
  lang: Language;
  /** The page's address after its language, such as `join/?room=123456`. */
  page: string;
  title: string;
  onLanguage(lang: Language): void;
  children: ComponentChildren;
}

/** The page has both languages' messages, so a switch loses nothing on screen and needs no network. */
export function Shell({ lang, page, title, onLanguage, children }: ShellProps): JSX.Element {
  useEffect(() => {
    document.documentElement.lang = lang;
    document.title = `${title} | Offset Zero`;
    history.replaceState(history.state, '', pageAddress(lang, page));
  }, [lang, page, title]);
  return (
    <LanguageContext.Provider value={lang}>
      <header class="oz-room-languages">
        <fieldset class="oz-segments" aria-label={roomMessages[lang].language}>
          {LANGUAGES.map((each) => (
            <button type="button" key={each} lang={each} aria-pressed={each === lang} onClick={() => onLanguage(each)}>
              {LANGUAGE_NAMES[each]}
            </button>
          ))}
        </fieldset>
      </header>
      {children}
    </LanguageContext.Provider>
  );
}
