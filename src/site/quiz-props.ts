import { packVariants } from '@offset-zero/sim';
import { loadQuiz } from '../disk/course-files.ts';
import type { Language } from '../i18n/language.ts';
import type { QuizProps } from '../widgets/quiz/Quiz.tsx';
import { loadWording } from './quiz-wording.ts';
import { unseenVariants } from './unseen-variants.ts';

/** A quiz in one language, as plain data for the widget. The build's checks hold its names. Throws an `InputError`. */
export function quizProps(lang: Language, name: string): QuizProps {
  const loaded = loadQuiz('content', name);
  const { variants, show, view } = loaded;
  const [first, ...others] = unseenVariants(loaded, 'content');
  const { wording } = loadWording('content', lang, name, variants[0]);
  return {
    lang,
    name,
    wording,
    variants: packVariants(first ? [first, ...others] : variants),
    ...({ show, view } as Pick<QuizProps, 'show' | 'view'>),
  };
}
