import { BEFORE_START_MS, type Prediction } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { prefersReducedMotion } from '../player/clock.ts';
import { usePlayer } from '../player/player.ts';
import { QuotedFacts } from './Explanation.tsx';
import { QuizRun } from './QuizRun.tsx';
import { bringIntoView, type RoundProps } from './round.ts';

const LONGEST_REPLAY_MS = 20_000;

/** The run that decided an answer. It starts to play when it appears. */
export function Replay({ quiz, run, show, view }: RoundProps<Prediction>): JSX.Element {
  const player = usePlayer(quiz.experiment, { longestMs: LONGEST_REPLAY_MS });
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => {
    bringIntoView(root.current?.firstElementChild, 'nearest');
    const momentOf = (mark: string | null): number | undefined => (mark === null ? undefined : run.marks[mark]?.atMs);
    // What comes after the listed steps could seem to contradict the answer, so the learner plays on by choice.
    const stopMs = momentOf(quiz.setup.through) ?? Number.POSITIVE_INFINITY;
    if (prefersReducedMotion()) return player.seek(stopMs);
    const picturedMs = momentOf(quiz.setup.stage);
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
