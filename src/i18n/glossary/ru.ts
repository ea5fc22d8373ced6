import { terms } from './ru-terms.ts';

export const ru = {
  byLetter: 'Термины по алфавиту',
  chapter: (title: string) => `Глава «${title}»`,
  inGlossary: 'Открыть в глоссарии',
  close: 'Закрыть',
  /** A meaning may hold `code`. */
  terms,
};
