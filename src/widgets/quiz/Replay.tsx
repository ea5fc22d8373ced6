import { BEFORE_START_MS, type Prediction } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { prefersReducedMotion } from '../player/clock.ts';
import { cutsAt, momentOfMark } from '../player/playback.ts';
import { usePlayer } from '../player/player.ts';
import { QuotedFacts } from './Explanation.tsx';
import { QuizRun } from './QuizRun.tsx';
import { bringIntoView, type RoundProps } from './round.ts';

const LONGEST_REPLAY_MS = 20_000;

/** The run that decided an answer. It starts to play when it appears. */
export function Replay({ quiz, run, show, view }: RoundProps<Prediction>): JSX.Element {
  const through = momentOfMark(quiz.experiment, run, quiz.setup.through);
  const player = usePlayer(quiz.experiment, { longestMs: LONGEST_REPLAY_MS, cuts: cutsAt(through) });
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => {
    bringIntoView(root.current?.firstElementChild, 'nearest');
    // What comes after the listed steps could seem to contradict the answer, so the learner plays on by choice.
    const stopMs = through?.atMs ?? Number.POSITIVE_INFINITY;
    if (prefersReducedMotion()) return player.seek(stopMs);
    const picturedMs = momentOfMark(quiz.experiment, run, quiz.setup.stage)?.atMs;
    player.seek(picturedMs !== undefined && picturedMs < stopMs ? picturedMs - 1 : BEFORE_START_MS);
    player.playTo(stopMs);
  }, [player]);
  return (
    <div class="oz-quiz-replay" ref={root}>
      <QuizRun player={player} view={view} show={show} />
      <QuotedFacts quiz={quiz} player={player} />
    </div>
  );
}
