import type { Wording } from '@offset-zero/sim';
import { type PackedVariants, runExperiment, type SharedRun, unpackVariants, upToMark } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import type { Language } from '../../i18n/language.ts';
import { quizMessages } from '../../i18n/quiz/index.ts';
import { Narrator } from '../../i18n/quiz/narrator.ts';
import { Frame } from '../kit/Frame.tsx';
import { Icon } from '../kit/Icon.tsx';
import { type Attempt, freshVariant, type QuizRecord, solvedWay } from '../progress/record.ts';
import { useProgress } from '../progress/use-progress.ts';
import type { ViewName } from '../scene/view-names.ts';
import type { Extra } from '../stage/extras.ts';
import { ChallengeStart } from './ChallengeStart.tsx';
import { PredictionRound } from './PredictionRound.tsx';
import './quiz.css';
import './answers.css';
import { Rich } from '../kit/Rich.tsx';
import { useCarriedState } from '../player/hooks.ts';
import { focusSoon } from './round.ts';

export interface QuizProps {
  lang: Language;
  name: string;
  variants: PackedVariants;
  wording: Wording;
  show: readonly Extra[];
  view?: ViewName | undefined;
}

interface InReview {
  /** The history from which a review session picks the variant. */
  review?: QuizRecord | undefined;
  onAnswer?(isRight: boolean): void;
}

export function Quiz({
  lang,
  name,
  variants: packed,
  wording,
  show,
  view,
  review,
  onAnswer,
}: QuizProps & InReview): JSX.Element {
  const messages = quizMessages[lang];
  const variants = useMemo(() => unpackVariants(packed), [packed]);
  // Each pass through the variants has its own order of options, so a review starts in a later pass.
  const reviewRound = (history: QuizRecord): number =>
    freshVariant(
      variants.map(({ variant }) => variant),
      history,
    ) +
    history.attempts * variants.length;
  const [round, setRound] = useCarriedState(
    `quiz:${name}`,
    review ? reviewRound(review) : 0,
    (stored) => Number.isSafeInteger(stored) && stored >= 0,
  );
  const [{ record, trouble }, progress] = useProgress(name);
  const solved = review ? null : solvedWay(record);
  const head = useRef<HTMLDivElement>(null);
  const index = round % variants.length;
  const quiz = variants[index] ?? packed.first;
  const run = useMemo(() => runExperiment(quiz.experiment), [quiz]);
  const narrator = new Narrator(lang, wording, quiz, run);
  const { task } = quiz;

  // A link to a review opens another variant, but never under a learner who is already at work on it.
  const isUntouched = useRef(true);
  useEffect(() => {
    if (!record || !isUntouched.current) return;
    isUntouched.current = false;
    const isAsked = new URLSearchParams(location.search).get('review') === name;
    if (round === 0 && isAsked) setRound(reviewRound(record));
  }, [record]);

  const drawAnother = (): void => {
    setRound(round + 1);
    focusSoon(() => head.current, 'start');
  };
  // An answered question and a challenge show a run, and that opens instead. Until then, nothing past the picture does.
  const givens = (): SharedRun => {
    const { experiment, setup } = quiz;
    if (setup.stage === null) return { experiment: { ...experiment, steps: [], actions: [] } };
    return { experiment: upToMark(experiment, setup.stage, run), atMs: run.marks[setup.stage]?.atMs };
  };
  const shared = {
    id: `quiz:${name}:${round}`,
    run,
    wording,
    narrator,
    show,
    view,
    turn: Math.floor(round / variants.length),
    onAttempt: (attempt: Omit<Attempt, 'variant' | 'atMs'>): void => {
      isUntouched.current = false;
      const isRepeatable = task.kind !== 'challenge' && variants.length > 1;
      progress.add({ ...attempt, variant: quiz.variant, atMs: Date.now(), isRepeatable });
      onAnswer?.(attempt.correct);
    },
    onHelp: (): void => {
      isUntouched.current = false;
      progress.noteHelp();
    },
    onAnother: variants.length > 1 && !review ? drawAnother : undefined,
  };

  return (
    <Frame lang={lang} run={givens} isSetup={task.kind !== 'challenge'} class="oz-quiz">
      <div
        id={`quiz-${name}`}
        data-quiz={name}
        data-kind={task.kind}
        data-variant={index}
        data-solved={solved ?? undefined}
      >
        <div class="oz-quiz-head" ref={head} tabIndex={-1}>
          <span class="oz-quiz-emblem" aria-hidden="true">
            {solved ? <Icon name="check" /> : task.kind === 'challenge' ? '!' : '?'}
          </span>
          <div>
            <p class="oz-quiz-kind">
              {task.kind === 'challenge' ? messages.challenge : messages.predict}
              {variants.length > 1 && <span>{messages.variant(index + 1, variants.length)}</span>}
              {solved && (
                <span class="oz-chip" data-tone="good">
                  {messages.solved[solved]}
                </span>
              )}
            </p>
            <p class="oz-quiz-title">
              <Rich spans={narrator.text(wording.title)} />
            </p>
          </div>
        </div>
        {task.kind === 'challenge' ? (
          <ChallengeStart name={name} quiz={{ ...quiz, task }} {...shared} />
        ) : (
          <PredictionRound key={round} quiz={{ ...quiz, task }} {...shared} />
        )}
        {trouble && (
          <p class="oz-quiz-trouble" role="status">
            {messages.trouble[trouble]}
          </p>
        )}
        <noscript>
          <p class="oz-quiz-trouble">{messages.needsScripts}</p>
        </noscript>
      </div>
    </Frame>
  );
}
