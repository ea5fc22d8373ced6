import type { GlossaryMessages } from './messages.ts';
import { terms } from './ru-terms.ts';

export const ru: GlossaryMessages = {
  byLetter: 'Термины по алфавиту',
  chapter: (title) => `Глава «${title}»`,
  inGlossary: 'Открыть в глоссарии',
  close: 'Закрыть',
  terms,
};
