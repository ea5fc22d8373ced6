import { gradePrediction, offeredItems, runExperiment } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { useLanguage, useMessages } from '../../i18n/context.ts';
import { quizMessages } from '../../i18n/quiz/index.ts';
import { roomMessages } from '../../i18n/room/index.ts';
import { Banner, Remarks, RightAnswer } from '../../widgets/quiz/Feedback.tsx';
import '../../widgets/quiz/answers.css';
import type { QuestionStep } from '../plan/types.ts';
import { letterOf } from '../plan/voting.ts';
import { isRevealed, openRound } from '../protocol/state.ts';
import { Options } from '../slides/Options.tsx';
import { isAnswerOut, narratorOf } from '../slides/pages.ts';
import { Ballot } from './Ballot.tsx';
import { useEdits } from './drafts.ts';
import { type CastVote, useOwnVotes } from './own-votes.ts';
import type { SeatProps } from './seat-props.ts';
import { VoteFate } from './VoteFate.tsx';

/** A participant's own part of a question: the ballot while a round is open, and otherwise how they voted. */
export function Question(props: SeatProps & { step: QuestionStep }): JSX.Element {
  const { step, view } = props;
  const { state } = view;
  const { task } = step.quiz;
  const lang = useLanguage();
  const { ballot: messages } = useMessages(roomMessages);
  const { right, wrong } = useMessages(quizMessages);
  const run = useMemo(() => runExperiment(step.quiz.experiment), [step.id]);
  const items = useMemo(() => offeredItems(step.quiz, run), [run]);
  const narrator = narratorOf(step, lang, run);
  const votes = useOwnVotes(props);
  const round = openRound(state);
  const hasTwoRounds = state.visited[state.step]?.rounds === 2;
  const [edits] = useEdits(view, hasTwoRounds && !(state.phase === 'vote' || state.phase === 'discuss') ? 2 : 1);
  const past = [votes[1], votes[2]].filter((vote) => vote !== undefined).filter((vote) => vote.round < (round ?? 3));
  const labelOf = ({ round: cast, answer }: CastVote): string => {
    const name = !hasTwoRounds ? messages.yours : cast === 1 ? messages.first : messages.second;
    if (task.kind !== 'choice' || typeof answer === 'number') return name;
    return `${name} (${letterOf(items.indexOf(answer[0] ?? ''))})`;
  };
  // While the run plays, it should be the thing in sight.
  const isPlaying = state.phase === 'reveal' && !isAnswerOut(state);
  const answers = past
    .slice(isPlaying ? -1 : 0)
    .map((vote) => (
      <RightAnswer key={vote.round} task={task} answer={vote.answer} narrator={narrator} label={labelOf(vote)} />
    ));
  if (round) {
    return (
      <div class="oz-room-question" data-kind={task.kind}>
        {answers}
        <Ballot key={round} {...props} round={round} task={task} items={items} narrator={narrator} />
      </div>
    );
  }

  const last = past.at(-1);
  const verdict = last && isAnswerOut(state) && gradePrediction(step.quiz, last.answer, run);
  return (
    <div class="oz-room-question">
      {state.phase === 'discuss' && <p class="oz-room-prompt">{messages.discuss}</p>}
      {verdict ? (
        <Banner isRight={verdict.correct} heading={verdict.correct ? right : wrong}>
          {answers}
          <Remarks task={task} verdict={verdict} narrator={narrator} />
        </Banner>
      ) : (
        answers
      )}
      <VoteFate vote={last} hasEdits={edits !== null} />
      {!isRevealed(state.phase) && !view.tallies && (
        <Options step={step} run={run} tallies={null} showsAnswer={false} />
      )}
    </div>
  );
}
