import type { Language } from '../i18n/language.ts';

/** The picture that chats show beside a link. `npm run social-preview` draws it into `public/`. */
export const SOCIAL_SIZE = { width: 1200, height: 630 };

export const socialFile = (lang: Language): string => `social-${lang}.png`;
