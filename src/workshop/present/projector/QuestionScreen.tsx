import { offeredItems } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { slidesMessages } from '../../../i18n/slides/index.ts';
import type { QuestionStep } from '../../plan/types.ts';
import { isRevealed } from '../../protocol/state.ts';
import type { Tally } from '../../protocol/views.ts';
import type { SceneProps } from '../../slides/Caption.tsx';
import { InLanguages } from '../../slides/InLanguages.tsx';
import { hasShortLabels, Options } from '../../slides/Options.tsx';
import { isAnswerOut, isSituation } from '../../slides/pages.ts';
import { Fit } from './Fit.tsx';
import { Picture } from './Picture.tsx';
import { Asked, Settings, Situation, Steps, Why } from './QuizPages.tsx';
import { RunScreen } from './RunScreen.tsx';

const ONE_ROW = 4;

export function QuestionScreen(props: SceneProps<QuestionStep> & { tallies: Tally[] | null }): JSX.Element {
  const { step, state, scene, tallies } = props;
  const run = scene.result;
  const showsAnswer = isAnswerOut(state);
  if (state.phase === 'explain') return <Why {...props} page={state.stop} />;
  if (isRevealed(state.phase) && !showsAnswer) return <RunScreen step={step} state={state} scene={scene} />;
  if (isSituation(state.stop)) return <Situation step={step} run={run} page={state.stop} />;
  const isOpen = !showsAnswer && tallies === null;
  const isPictured = step.quiz.setup.stage !== null;
  // A number or a row of short options leaves room for what the answer is worked out from.
  const repeatsSteps =
    isOpen && !isPictured && hasShortLabels(step, run) && offeredItems(step.quiz, run).length <= ONE_ROW;
  return (
    <div class="oz-screen-row">
      <Fit most={1.15}>
        <div class="oz-screen-stack">
          {isOpen && <Settings step={step} />}
          {repeatsSteps && <Steps step={step} run={run} />}
          <Asked step={step} run={run} />
          <Options step={step} run={run} tallies={tallies} showsAnswer={showsAnswer} />
          {isOpen && (
            <p class="oz-screen-note">
              <InLanguages isInline text={(lang) => slidesMessages[lang].howToAnswer[step.quiz.task.kind]} />
            </p>
          )}
        </div>
      </Fit>
      {isOpen && isPictured && <Picture scene={scene} view={step.view} show={step.show} />}
    </div>
  );
}
