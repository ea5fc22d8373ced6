import { useStore } from '@nanostores/preact';
import type { JSX } from 'preact';
import { consoleMessages } from '../../../i18n/console/index.ts';
import { useMessages } from '../../../i18n/context.ts';
import { LANGUAGE_NAMES } from '../../../i18n/language.ts';
import { NO_VIEW } from '../use-showing.ts';
import { type DeskProps, nameOf, Panel } from './parts.tsx';

/** Who needs help with the challenge, those who asked for it first. */
export function Stuck({ talk, showing: { state } }: DeskProps): JSX.Element {
  const messages = useMessages(consoleMessages);
  const view = useStore(talk.room?.$view ?? NO_VIEW);
  const people = view?.shared.state.step === state.step ? view.people : [];
  const stuck = people
    .filter((person) => person.stuck)
    .sort((a, b) => Number(b.stuck === 'asked') - Number(a.stuck === 'asked'));
  return (
    <Panel title={messages.stuck}>
      {stuck.length === 0 && <p class="oz-console-note">{messages.nobodyStuck}</p>}
      <ul class="oz-console-rows oz-lectern-stuck">
        {stuck.map((person) => (
          <li key={person.seat}>
            <div>
              <bdi>{nameOf(messages, person)}</bdi>
              <small>
                {LANGUAGE_NAMES[person.lang]} ·{' '}
                {messages.effort(person.effort?.attempts ?? 0, person.effort?.hints ?? 0)}
              </small>
            </div>
            <span class="oz-chip" data-tone={person.stuck === 'asked' ? 'bad' : 'warn'}>
              {person.stuck && messages.stuckReasons[person.stuck]}
            </span>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
