import { useStore } from '@nanostores/preact';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { useLanguage, useMessages } from '../../i18n/context.ts';
import { quizMessages } from '../../i18n/quiz/index.ts';
import { slidesMessages } from '../../i18n/slides/index.ts';
import { Ledger } from '../../widgets/kit/Ledger.tsx';
import { Paragraphs, Rich } from '../../widgets/kit/Rich.tsx';
import { clockText } from '../../widgets/player/clock-text.ts';
import type { Playback } from '../../widgets/player/playback.ts';
import { Setup } from '../../widgets/quiz/Setup.tsx';
import '../../widgets/quiz/quiz.css';
import { labelsOf } from '../../widgets/scene/labels.tsx';
import { Picture } from '../../widgets/scene/Picture.tsx';
import type { Extra } from '../../widgets/stage/extras.ts';
import type { ChallengeStep, PlanStep, QuestionStep } from '../plan/types.ts';
import { isRevealed, type RoomState } from '../protocol/state.ts';
import type { Tally } from '../protocol/views.ts';
import { Caption, type SceneProps, useIsChanged, useStop } from './Caption.tsx';
import { Conditions, MoveList, solutionTitle } from './ChallengeParts.tsx';
import { Chronicle } from './Chronicle.tsx';
import { Countdown } from './Countdown.tsx';
import { Options } from './Options.tsx';
import { BreakBody, SlideBody } from './PlainSteps.tsx';
import { explanationPages, isAnswerOut, narratorOf, type QuizStep, RUN_PAGE } from './pages.ts';
import { movesOf, viewOf } from './scene.ts';
import './slides.css';
import './step-view.css';
import { useScene } from './use-scene.ts';

export interface StepViewProps {
  step: PlanStep;
  state: RoomState;
  tallies?: readonly Tally[] | null;
  /** The step's picture, which a device fetches by itself. */
  photo?: ComponentChildren;
  /** Goes under the question or the task. */
  children?: ComponentChildren;
}

/** A step on a participant's own screen, as one flowing card. It follows the instructor's run and has no controls. */
export function StepView({ step, state, tallies = null, photo, children }: StepViewProps): JSX.Element {
  const lang = useLanguage();
  const scene = useScene(step, state);
  return (
    <section class="oz-step oz-step-card oz-widget oz-quiz" data-step={step.id} data-phase={state.phase}>
      <div class="oz-step-head">
        <h2>
          <Rich spans={step.title[lang]} />
        </h2>
        {step.type !== 'break' && <Countdown endsAtMs={state.endsAtMs} />}
      </div>
      {photo}
      {step.type === 'slide' && <SlideBody step={step} />}
      {step.type === 'timeline' && <Chronicle step={step} reached={state.stop} />}
      {step.type === 'poll' && (
        <p class="oz-step-question">
          <Rich spans={step.question[lang]} />
        </p>
      )}
      {step.type === 'break' && <BreakBody endsAtMs={state.endsAtMs} />}
      {scene && (step.type === 'run' || step.type === 'compare') && <Playing step={step} state={state} scene={scene} />}
      {scene && step.type === 'question' ? (
        <Question step={step} state={state} scene={scene} tallies={tallies}>
          {children}
        </Question>
      ) : scene && step.type === 'challenge' ? (
        <Challenge step={step} state={state} scene={scene}>
          {children}
        </Challenge>
      ) : (
        <div class="oz-step-part">{children}</div>
      )}
    </section>
  );
}

function LaneLedger({ lane }: { lane: Playback }): JSX.Element | null {
  const { ledger } = useStore(lane.$view);
  const total = useStore(lane.$timeline).result.ledger.length;
  return total > 0 ? <Ledger ledger={ledger} total={total} /> : null;
}

function Playing(props: SceneProps<Extract<PlanStep, { show: Extra[] }>>): JSX.Element {
  const { step, scene } = props;
  const lang = useLanguage();
  const messages = useMessages(slidesMessages);
  const atMs = useStore(scene.clock.$shownMs);
  const isPlaying = useStore(scene.clock.$playing);
  const isChanged = useIsChanged(scene) && step.type === 'run';
  const stop = useStop(props);
  return (
    <div class="oz-run" data-playing={String(isPlaying)} data-at-ms={atMs}>
      <p class="oz-step-moment">
        <code>{clockText(lang, atMs)}</code>
        {isChanged && <span class="oz-chip">{messages.changed}</span>}
      </p>
      <div aria-live={isPlaying ? 'off' : 'polite'}>
        <Caption {...props} />
      </div>
      <Picture
        view={viewOf(step)}
        lanes={scene.lanes}
        labels={step.type === 'compare' ? labelsOf(step, (label) => label[lang]) : undefined}
        show={step.show}
        focus={stop?.focus}
      />
      {scene.player && <LaneLedger lane={scene.player} />}
    </div>
  );
}

function Why({ step, state }: { step: QuizStep; state: RoomState }): JSX.Element {
  const lang = useLanguage();
  const moves = state.spotlight?.moves;
  const pages = useMemo(() => explanationPages(step, moves), [step.id, JSON.stringify(moves)]);
  return (
    <div class="oz-step-part oz-step-why">
      <h3>{useMessages(quizMessages).why}</h3>
      <Paragraphs paragraphs={pages.flatMap((page) => page[lang])} />
    </div>
  );
}

function Question(props: SceneProps<QuestionStep> & StepViewProps): JSX.Element {
  const { step, state, scene, tallies = null, children } = props;
  const lang = useLanguage();
  const narrator = narratorOf(step, lang, scene.result);
  const isRunning = isRevealed(state.phase);
  const showsAnswer = isAnswerOut(state);
  return (
    <>
      {!isRunning && <Setup quiz={step.quiz} wording={step.wording[lang]} narrator={narrator} />}
      {!isRunning && step.quiz.setup.stage !== null && scene.player && (
        <Picture view={viewOf(step)} lanes={scene.lanes} show={step.show} />
      )}
      <p class="oz-step-question">
        <Rich spans={narrator.text(step.wording[lang].question)} />
      </p>
      <div class="oz-step-part">{children}</div>
      {(isRunning ? showsAnswer : tallies !== null) && (
        <Options step={step} run={scene.result} tallies={tallies} showsAnswer={showsAnswer} />
      )}
      {state.phase === 'explain' && <Why step={step} state={state} />}
      {isRunning && <Playing {...props} />}
    </>
  );
}

function Challenge(props: SceneProps<ChallengeStep> & { children: ComponentChildren }): JSX.Element {
  const { step, state, scene, children } = props;
  const lang = useLanguage();
  const isSolved = isRevealed(state.phase);
  return (
    <>
      {!isSolved && (
        <>
          {' '}
          <p class="oz-step-question">
            <Rich spans={narratorOf(step, lang, scene.result).text(step.wording[lang].question)} />
          </p>
          <Conditions step={step} run={scene.result} />
        </>
      )}
      <div class="oz-step-part">{children}</div>
      {isSolved && (
        <div class="oz-step-part">
          <h3>{solutionTitle(lang, state.spotlight)}</h3>
          <MoveList step={step} moves={movesOf(state, scene.actions)} />
        </div>
      )}
      {isSolved && state.stop > RUN_PAGE && <Why step={step} state={state} />}
      {(isSolved || state.run) && <Playing {...props} />}
    </>
  );
}
