import { type Challenge, type ChallengeVerdict, hasSurvived } from '@offset-zero/sim';
import type { ComponentChildren, JSX } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { quizMessages } from '../../i18n/quiz/index.ts';
import type { Narrator } from '../../i18n/quiz/narrator.ts';
import { Icon } from '../kit/Icon.tsx';
import { Rich } from '../kit/Rich.tsx';

export interface GoalProps {
  task: Challenge;
  /** Null until the present moves are checked. */
  verdict: ChallengeVerdict | null;
  narrator: Narrator;
}

function Condition({ isMet, children }: { isMet: boolean | undefined; children: ComponentChildren }): JSX.Element {
  const { condition } = useMessages(quizMessages);
  return (
    <li data-right={isMet?.toString()}>
      <span class="oz-quiz-sign">{isMet !== undefined && <Icon name={isMet ? 'check' : 'cross'} />}</span>
      <span>
        {children}
        <span class="oz-hidden">: {condition[isMet === undefined ? 'unchecked' : isMet ? 'met' : 'unmet']}</span>
      </span>
    </li>
  );
}

export function Goal({ task, verdict, narrator }: GoalProps): JSX.Element {
  const messages = useMessages(quizMessages);
  const writes = verdict?.writes;
  const search = verdict?.search;
  const isHarmedByExtras = Boolean(verdict?.damage) || (search?.isOfExtras === true && !hasSurvived(search));
  return (
    <ul class="oz-quiz-goal">
      {Object.keys(task.goal).map((id) => (
        <Condition key={id} isMet={verdict?.goal[id]}>
          <Rich spans={narrator.label(id)} />
        </Condition>
      ))}
      {task.writes !== null && (
        <Condition isMet={writes?.met}>
          {task.writes === 'sends' ? messages.allWritesSucceed : messages.writesSucceed}
          {writes && ` (${messages.writesAcked(writes.acked, writes.sent)})`}
        </Condition>
      )}
      {task.survives && (
        <Condition isMet={search ? search.isOfExtras || hasSurvived(search) : undefined}>
          {messages.survives(task.survives)}
        </Condition>
      )}
      {task.writes !== null && (
        <Condition isMet={isHarmedByExtras ? false : verdict?.passed || undefined}>{messages.noHarm}</Condition>
      )}
    </ul>
  );
}
