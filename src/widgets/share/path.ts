import type { Language } from '../../i18n/language.ts';

export function coursePath(lang: Language): string {
  return `${import.meta.env.BASE_URL.replace(/\/$/, '')}/${lang}/`;
}

export function playgroundPath(lang: Language): string {
  return `${coursePath(lang)}playground/`;
}
