import { useStore } from '@nanostores/preact';
import { judgeChallenge, type Moves } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { challengeMessages } from '../../../i18n/challenge/index.ts';
import { addressLabel } from '../../../i18n/controls/addresses.ts';
import { controlMessages } from '../../../i18n/controls/index.ts';
import type { Language } from '../../../i18n/language.ts';
import { code } from '../../../i18n/quiz/step-parts.ts';
import { spansOf } from '../../../i18n/quiz/template.ts';
import { slidesMessages } from '../../../i18n/slides/index.ts';
import { type ActionKind, withRemedies } from '../../../widgets/kit/offers.ts';
import { endOf } from '../../../widgets/player/reel.ts';
import type { ChallengeStep } from '../../plan/types.ts';
import type { SceneProps } from '../../slides/Caption.tsx';
import { Conditions, MoveList, solutionTitle } from '../../slides/ChallengeParts.tsx';
import { InLanguages, LanguagesContext, useLanguages } from '../../slides/InLanguages.tsx';
import { isSituation, RUN_PAGE } from '../../slides/pages.ts';
import { movesOf } from '../../slides/scene.ts';
import { Fit } from './Fit.tsx';
import { Asked, Situation, Why } from './QuizPages.tsx';
import { RunScreen } from './RunScreen.tsx';

/** A longer list is in the main language only. The caption tells each action in both as it happens. */
const MOST_TOLD_TWICE = 3;

/** Null while it is being worked out: a challenge may be graded by a search, which gives way between its runs. */
function usePassed({ quiz }: ChallengeStep, moves: Moves | null): boolean | null {
  const key = JSON.stringify(moves);
  const [judged, setJudged] = useState<{ key: string; passed: boolean }>();
  useEffect(() => {
    if (!moves) return;
    const work = judgeChallenge(quiz, moves);
    const workOn = (): void => {
      const { done, value } = work.next();
      if (done) setJudged({ key, passed: value.refusal === null && value.passed });
      else timer = setTimeout(workOn);
    };
    let timer = setTimeout(workOn);
    return () => clearTimeout(timer);
  }, [key]);
  return judged?.key === key ? judged.passed : null;
}

/** It has its place from the start, and shows when the run is over. */
function Verdict({ passed, isOver }: { passed: boolean | null; isOver: boolean }): JSX.Element {
  return (
    <p class="oz-screen-verdict" data-passed={String(passed)} data-early={isOver && passed !== null ? undefined : ''}>
      <InLanguages text={(lang) => challengeMessages[lang][passed ? 'passed' : 'notPassed']} />
    </p>
  );
}

/** A solution, or what the instructor tries at the room's suggestion. */
function Attempt(props: SceneProps<ChallengeStep>): JSX.Element {
  const { step, state, scene } = props;
  const moves = movesOf(state, scene.actions);
  const isOver = useStore(scene.clock.$shownMs) >= endOf(useStore(scene.clock.$reel));
  const languages = useLanguages();
  const isAsShown = JSON.stringify(moves) === JSON.stringify(state.spotlight?.moves);
  // Only a solution that has already been graded can be put on show.
  const passed = usePassed(step, isAsShown ? null : moves);
  return (
    <Fit class="oz-screen-aside" steadyFor={JSON.stringify([moves, state.spotlight, languages])}>
      <div class="oz-screen-stack">
        {isAsShown && (
          <strong>
            <InLanguages isInline text={(lang) => solutionTitle(lang, state.spotlight)} />
          </strong>
        )}
        <LanguagesContext.Provider value={moves.actions.length > MOST_TOLD_TWICE ? null : languages}>
          <MoveList step={step} moves={moves} />
        </LanguagesContext.Provider>
        <Verdict passed={isAsShown || passed} isOver={isOver} />
      </div>
    </Fit>
  );
}

function allowedText(lang: Language, { quiz: { task } }: ChallengeStep): string {
  const { actions, send } = controlMessages[lang];
  const kinds = withRemedies(task.actions as ActionKind[]);
  const names = kinds.map((kind) => (kind === 'type' ? send : actions[kind as keyof typeof actions]));
  const { allowed, par } = slidesMessages[lang];
  return `${allowed} (${par(task.par)})${names.length > 0 ? ':' : ''} ${names.join(', ')}`;
}

export function ChallengeScreen(props: SceneProps<ChallengeStep>): JSX.Element {
  const { step, state, scene } = props;
  const isSolved = state.phase === 'solution';
  if (isSolved && state.stop > RUN_PAGE) return <Why {...props} page={state.stop - 1} />;
  if (isSolved || state.run) {
    return (
      <RunScreen {...props}>
        <Attempt {...props} />
      </RunScreen>
    );
  }
  if (isSituation(state.stop)) return <Situation step={step} run={scene.result} page={state.stop} />;
  return (
    <Fit most={1.15}>
      <div class="oz-screen-stack oz-screen-paired">
        <Asked step={step} run={scene.result} />
        <Conditions step={step} run={scene.result} />
        <p class="oz-screen-note">
          <InLanguages text={(lang) => allowedText(lang, step)} />
        </p>
        <p class="oz-screen-settings">
          {Object.entries(step.quiz.task.settings).map(([address, values]) => (
            <span key={address}>
              <InLanguages
                isInline
                text={(lang) => [...addressLabel(lang, address), ...spansOf(lang, `: ${code(values.join(' | '))}`)]}
              />
            </span>
          ))}
        </p>
      </div>
    </Fit>
  );
}
