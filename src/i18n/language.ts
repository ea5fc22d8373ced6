export const LANGUAGES = ['ko', 'ru'] as const;

export type Language = (typeof LANGUAGES)[number];

/**
 * One area's messages in every language. In the browser only the page's language is filled in,
 * so read a message when it is needed, never while a module is being loaded.
 */
export type Catalogue<Messages> = Readonly<Record<Language, Messages>>;

/** Each language as its own readers write its name. */
export const LANGUAGE_NAMES: Catalogue<string> = { ko: '한국어', ru: 'Русский' };

export function isLanguage(value: unknown): value is Language {
  return LANGUAGES.some((language) => language === value);
}

export function otherLanguage(language: Language): Language {
  return language === 'ko' ? 'ru' : 'ko';
}
