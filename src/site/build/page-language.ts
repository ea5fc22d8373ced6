import { isLanguage, type Language } from '../../i18n/language.ts';

/** Starlight looks for a file's language under src/content/docs only, and takes every other file for Korean. */
export function languageOfFile(path: string): Language | undefined {
  return [/content[\\/](ko|ru)[\\/]/.exec(path)?.[1]].find(isLanguage);
}
