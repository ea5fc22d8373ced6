import { type Answer, offeredItems, type Prediction } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { useLanguage, useMessages } from '../../i18n/context.ts';
import { kitMessages } from '../../i18n/kit/index.ts';
import { quizMessages } from '../../i18n/quiz/index.ts';
import { Button } from '../kit/Button.tsx';
import { Rich } from '../kit/Rich.tsx';
import { useCarriedState } from '../player/hooks.ts';
import { Brief } from './Brief.tsx';
import type { Draft } from './draft.ts';
import { Items, isOrdering, NumberField } from './Inputs.tsx';
import { focusSoon, type RoundProps, useIsLive } from './round.ts';
import { useGrading, withGrading } from './use-grading.ts';

interface Sheet extends Draft {
  /** The answer that was handed in. */
  given: Answer | null;
  /** The learner has asked for the right one. */
  isRevealed?: boolean;
}

const EMPTY: Sheet = { picked: [], typed: '', given: null };

export function PredictionRound(props: RoundProps<Prediction>): JSX.Element {
  const { id, quiz, run, wording, narrator, turn, onAttempt } = props;
  const { task } = quiz;
  const lang = useLanguage();
  const messages = useMessages(quizMessages);
  const isLive = useIsLive();
  const root = useRef<HTMLDivElement>(null);
  const items = useMemo(() => offeredItems(quiz, run, turn), [run, turn]);
  const isOffered = (ids: unknown): boolean => Array.isArray(ids) && ids.every((item) => items.includes(item));
  const [draft, setDraft] = useCarriedState(
    id,
    EMPTY,
    ({ picked, typed, given }) =>
      isOffered(picked) &&
      typeof typed === 'string' &&
      (given === null || (task.kind === 'number' ? typeof given === 'number' : isOffered(given))),
  );
  const [complaint, setComplaint] = useState('');
  /** A second press while the grading loads must not count as a second attempt. */
  const isHandingIn = useRef(false);
  const grading = useGrading(draft !== EMPTY);
  const { isRevealed = false } = draft;
  const isGiven = draft.given !== null;
  const verdict = draft.given === null ? undefined : grading?.gradePrediction(quiz, draft.given, run);

  const edit = (change: Partial<Sheet>): void => {
    setDraft({ ...draft, ...change });
    setComplaint('');
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    if (isGiven || (isHandingIn.current && grading !== null)) return;
    isHandingIn.current = true;
    withGrading(({ readDraft, gradePrediction }) => {
      isHandingIn.current = false;
      const given = readDraft(lang, task, items, draft);
      if (typeof given === 'string') return setComplaint(given);
      edit({ given });
      onAttempt({ correct: gradePrediction(quiz, given, run).correct });
      focusSoon(() => root.current?.querySelector('.oz-quiz-verdict'), 'start');
    });
  };
  const answerAgain = (): void => {
    setDraft(EMPTY);
    focusSoon(() => root.current?.querySelector('.oz-quiz-ask input'), 'center');
  };
  const judge = (item: string): boolean | undefined => {
    const place = draft.picked.indexOf(item);
    if (!verdict || typeof verdict.expected === 'number' || place < 0) return undefined;
    // A mark on each of several items would tell which to change.
    if (!(verdict.correct || isRevealed || task.kind === 'choice')) return undefined;
    return isOrdering(task.kind) ? verdict.expected[place] === item : verdict.expected.includes(item);
  };

  return (
    <div ref={root}>
      <Brief {...props} />
      <form class="oz-quiz-part oz-quiz-ask" onSubmit={submit}>
        <fieldset disabled={!isLive || isGiven}>
          <legend class="oz-quiz-question">
            <Rich spans={narrator.text(wording.question)} />
          </legend>
          <p class={task.kind === 'choice' || task.kind === 'number' ? 'oz-hidden' : 'oz-quiz-note'}>
            {messages.instruction[task.kind]}
          </p>
          {task.kind === 'number' ? (
            <NumberField
              task={task}
              typed={draft.typed}
              isRight={verdict?.correct}
              onChange={(typed) => edit({ typed })}
            />
          ) : (
            <Items
              id={id}
              kind={task.kind}
              items={items}
              picked={draft.picked}
              judge={judge}
              narrator={narrator}
              onChange={(picked) => edit({ picked })}
            />
          )}
          <p class="oz-quiz-complaint" role="alert">
            {grading === null ? kitMessages[lang].notLoaded : complaint}
          </p>
          {!verdict && (
            <div class="oz-quiz-buttons">
              <button type="submit" class="oz-button oz-primary" data-do="answer">
                {messages.submit}
              </button>
              {isOrdering(task.kind) && draft.picked.length > 0 && (
                <Button onClick={answerAgain}>{messages.startOver}</Button>
              )}
            </div>
          )}
        </fieldset>
      </form>
      {grading && verdict && (
        <grading.PredictionResult
          {...props}
          verdict={verdict}
          isRevealed={isRevealed}
          onReveal={() => edit({ isRevealed: !isRevealed })}
          onAgain={answerAgain}
        />
      )}
    </div>
  );
}
