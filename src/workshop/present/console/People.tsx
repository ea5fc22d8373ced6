import { useStore } from '@nanostores/preact';
import type { JSX } from 'preact';
import { type ConsoleMessages, consoleMessages } from '../../../i18n/console/index.ts';
import { useMessages } from '../../../i18n/context.ts';
import { LANGUAGE_NAMES } from '../../../i18n/language.ts';
import type { PlanStep } from '../../plan/types.ts';
import { takesVotes } from '../../plan/voting.ts';
import type { Person } from '../../protocol/views.ts';
import type { TalkRoom } from '../talk.ts';
import { nameOf, Panel, Table } from './parts.tsx';

function doing(messages: ConsoleMessages, step: PlanStep, { hasVoted, effort, stuck }: Person): string {
  if (takesVotes(step)) return hasVoted ? messages.voted : messages.notVoted;
  if (step.type !== 'challenge') return '';
  if (effort?.bestMoves != null) return `${messages.solved} · ${messages.moves(effort.bestMoves)}`;
  const progress = effort ? messages.effort(effort.attempts, effort.hints) : messages.notBegun;
  return stuck ? `${progress} · ${messages.stuckReasons[stuck]}` : progress;
}

export function People({ room }: { room: TalkRoom }): JSX.Element {
  const messages = useMessages(consoleMessages);
  const { people, shared } = useStore(room.$view);
  return (
    <Panel title={`${messages.tabs.people}: ${people.length}`}>
      {people.length === 0 ? (
        <p class="oz-console-note">{messages.nobody}</p>
      ) : (
        <Table columns={messages.peopleColumns}>
          {people.map((person) => (
            <tr key={person.seat}>
              <td>
                <bdi>{nameOf(messages, person)}</bdi>
              </td>
              <td lang={person.lang}>{LANGUAGE_NAMES[person.lang]}</td>
              <td>
                {doing(messages, shared.step, person)}{' '}
                {!person.isOnline && <span class="oz-chip">{messages.away}</span>}
              </td>
            </tr>
          ))}
        </Table>
      )}
    </Panel>
  );
}
