import { useStore } from '@nanostores/preact';
import { challengeStartMs, runExperiment } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { useLanguage, useMessages } from '../../i18n/context.ts';
import { roomMessages } from '../../i18n/room/index.ts';
import { ChallengeRound } from '../../widgets/quiz/ChallengeRound.tsx';
import type { ChallengeStep } from '../plan/types.ts';
import { narratorOf } from '../slides/pages.ts';
import { useKeptPlayer } from './kept-player.ts';
import { useKeptState } from './memory.ts';
import { Notice } from './Notice.tsx';
import { OwnCard } from './OwnCard.tsx';
import { type SeatProps, workKey } from './seat-props.ts';

/** Someone who is making moves is not stuck, and the instructor is told so this often. */
const ACTIVITY_GAP_MS = 30_000;

/** The course's own challenge. The device shows its verdict at once; the instructor gets the server's. */
export function OwnChallenge({ seat, view, step }: SeatProps & { step: ChallengeStep }): JSX.Element {
  const lang = useLanguage();
  const index = view.state.step;
  const { quiz } = step;
  const run = useMemo(() => runExperiment(quiz.experiment), []);
  const startMs = quiz.setup.stage === null ? undefined : challengeStartMs(quiz, run);
  const player = useKeptPlayer(workKey(view, 'run:0'), quiz.experiment, startMs);
  const [desk, keepDesk] = useKeptState(workKey(view, 'desk'), { hintsShown: 0, checked: '' });
  useEffect(() => {
    let toldAtMs = 0;
    return player.$timeline.listen(() => {
      if (Date.now() - toldAtMs < ACTIVITY_GAP_MS) return;
      toldAtMs = Date.now();
      seat.report(index);
    });
  }, [seat, player]);

  const setDesk = (next: typeof desk): void => {
    if (next.hintsShown > desk.hintsShown) seat.report(index, { hints: next.hintsShown });
    // Checking the same moves again is no new attempt, unless the server did not take them the first time.
    else if (next.checked !== desk.checked || seat.$refused.get()) seat.attempt(index, JSON.parse(next.checked));
    keepDesk(next);
  };
  return (
    <OwnCard view={view}>
      <ChallengeRound
        id={workKey(view, 'challenge')}
        quiz={quiz}
        run={run}
        wording={step.wording[lang]}
        narrator={narratorOf(step, lang, run)}
        show={step.show}
        view={step.view}
        hosted={{ player, desk, setDesk }}
        onAttempt={() => {}}
        onAnother={undefined}
      />
      <div class="oz-room-grade">
        <ServerGrade seat={seat} view={view} />
      </div>
    </OwnCard>
  );
}

/** What the server has made of this participant's attempts. */
export function ServerGrade({ seat, view }: SeatProps): JSX.Element {
  const { challenge: messages, ballot } = useMessages(roomMessages);
  const isHere = ({ type, ...letter }: { type: string; step?: number }): boolean =>
    type === 'attempt' && letter.step === view.state.step;
  const isUnsent = useStore(seat.$unsent).some(isHere);
  const isOffline = useStore(seat.$connection) === 'offline';
  const refused = useStore(seat.$refused);
  const { bestMoves = null, attempts = 0 } = view.own.effort ?? {};
  if (isUnsent) return <Notice status="sending" text={isOffline ? ballot.waiting : messages.sending} />;
  if (refused && isHere(refused.letter)) {
    const known: Record<string, string> = { 'too-many-attempts': messages.tooMany, 'too-much-work': messages.tooHeavy };
    return <Notice status="refused" text={known[refused.code] ?? messages.refused} />;
  }
  if (bestMoves !== null) return <Notice status="saved" text={messages.solved(bestMoves)} />;
  return <Notice status="none" text={attempts > 0 ? messages.attempts(attempts) : ''} />;
}
