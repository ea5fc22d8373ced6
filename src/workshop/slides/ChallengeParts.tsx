import type { Moves, RunResult } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useLanguage } from '../../i18n/context.ts';
import type { Language } from '../../i18n/language.ts';
import { quizMessages } from '../../i18n/quiz/index.ts';
import { slidesMessages } from '../../i18n/slides/index.ts';
import { moveLines } from '../../widgets/quiz/ChallengeRound.tsx';
import type { ChallengeStep, Line } from '../plan/types.ts';
import type { Spotlight } from '../protocol/state.ts';
import { InLanguages } from './InLanguages.tsx';
import { narratorOf } from './pages.ts';

export function Conditions({ step, run }: { step: ChallengeStep; run: RunResult }): JSX.Element {
  const { goal, writes, survives } = step.quiz.task;
  return (
    <ul class="oz-points">
      {Object.keys(goal).map((id) => (
        <li key={id}>
          <InLanguages text={(lang) => narratorOf(step, lang, run).label(id)} />
        </li>
      ))}
      {writes !== null && (
        <li>
          <InLanguages text={(lang) => quizMessages[lang][writes === 'sends' ? 'allWritesSucceed' : 'writesSucceed']} />
        </li>
      )}
      {survives && (
        <li>
          <InLanguages text={(lang) => quizMessages[lang].survives(survives)} />
        </li>
      )}
      {writes !== null && (
        <li>
          <InLanguages text={(lang) => quizMessages[lang].noHarm} />
        </li>
      )}
    </ul>
  );
}

export function solutionTitle(lang: Language, spotlight: Spotlight | null): string {
  return spotlight?.by ? slidesMessages[lang].solutionBy(spotlight.by) : slidesMessages[lang].solution;
}

export function MoveList({ step, moves }: { step: ChallengeStep; moves: Moves }): JSX.Element {
  const lines = (lang: Language): Line[] =>
    moveLines(lang, step.quiz.experiment, moves).map(({ when, text }) =>
      when ? [{ text: `${when}: `, code: false, bold: true }, ...text] : text,
    );
  return (
    <ol class="oz-moves">
      {lines(useLanguage()).map((_, index) => (
        <li key={index}>
          <InLanguages text={(lang) => lines(lang)[index] ?? ''} />
        </li>
      ))}
    </ol>
  );
}
