import type { Language } from '../../i18n/language.ts';

export const SHEETS = ['handout', 'take-home', 'answers', 'notes'] as const;

export type Sheet = (typeof SHEETS)[number];

/** `plan` names one of the course's plans, and `ticket` one that another window holds. */
export interface Printing {
  sheet: Sheet;
  plan?: string | undefined;
  ticket?: string | undefined;
}

function languagePath(lang: Language): string {
  return `${import.meta.env.BASE_URL.replace(/\/$/, '')}/${lang}`;
}

export function guidePath(lang: Language): string {
  return `${languagePath(lang)}/instructors/`;
}

export function printPath(lang: Language, { sheet, plan, ticket }: Printing): string {
  const query = new URLSearchParams({ ...(plan && { plan }), ...(ticket && { ticket }), sheet });
  return `${languagePath(lang)}/handout/?${query}`;
}

export function readPrinting(search: string): Printing {
  const query = new URLSearchParams(search);
  return {
    sheet: SHEETS.find((sheet) => sheet === query.get('sheet')) ?? 'handout',
    plan: query.get('plan') || undefined,
    ticket: query.get('ticket') || undefined,
  };
}
