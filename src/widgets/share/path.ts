import type { Language } from '../../i18n/language.ts';

export function playgroundPath(lang: Language): string {
  return `${import.meta.env.BASE_URL.replace(/\/$/, '')}/${lang}/playground/`;
}
