import { useStore } from '@nanostores/preact';
import type { JSX } from 'preact';
import { consoleMessages } from '../../../i18n/console/index.ts';
import { useMessages } from '../../../i18n/context.ts';
import { LANGUAGE_NAMES } from '../../../i18n/language.ts';
import { Button } from '../../../widgets/kit/Button.tsx';
import { Choice } from '../../../widgets/kit/Choice.tsx';
import { LANGUAGE_CHOICES } from '../desk.ts';
import { perform } from '../remote.ts';
import { chosenAddress, type TalkRoom } from '../talk.ts';
import { isLoopback } from './Network.tsx';
import { type DeskProps, Panel } from './parts.tsx';

function Address({ talk, showing: { desk }, room }: DeskProps & { room: TalkRoom }): JSX.Element {
  const messages = useMessages(consoleMessages);
  const addresses = useStore(room.$addresses);
  const chosen = chosenAddress(desk, addresses);
  return (
    <>
      {addresses.length > 1 && (
        <Choice
          label={messages.address}
          options={addresses}
          value={chosen}
          onChange={(address) => talk.setDesk({ address })}
        />
      )}
      {isLoopback(chosen) && <p class="oz-refusal">{messages.onlyThisComputer}</p>}
    </>
  );
}

/** How the projector looks, whatever the step. */
export function Display(props: DeskProps): JSX.Element {
  const messages = useMessages(consoleMessages);
  const { talk } = props;
  const { desk } = props.showing;
  return (
    <Panel title={messages.projector}>
      <div class="oz-controls">
        <Choice
          label={messages.languages}
          options={LANGUAGE_CHOICES}
          value={desk.languages}
          text={(languages) => languages.map((lang) => LANGUAGE_NAMES[lang]).join(' + ')}
          onChange={(languages) => talk.setDesk({ languages })}
        />
        <div class="oz-targets">
          <Button data-do="blank" aria-pressed={desk.cover === 'blank'} onClick={() => perform(talk, 'blank')}>
            {messages.blank}
          </Button>
          {talk.room && (
            <Button data-do="join" aria-pressed={desk.cover === 'join'} onClick={() => perform(talk, 'join')}>
              {messages.showJoin}
            </Button>
          )}
          <Button data-do="theme" aria-pressed={desk.theme === 'dark'} onClick={() => perform(talk, 'theme')}>
            {messages.dark}
          </Button>
        </div>
        {talk.room && <Address {...props} room={talk.room} />}
      </div>
      <p class="oz-console-note">{messages.projectorHint}</p>
      <details>
        <summary>{messages.keys}</summary>
        <dl class="oz-lectern-keys">
          {messages.keyList.map(([keys, does]) => (
            <div key={keys}>
              <dt>
                {keys.split(' ').map((key) => (
                  <kbd key={key}>{key}</kbd>
                ))}
              </dt>
              <dd>{does}</dd>
            </div>
          ))}
        </dl>
        <label class="oz-check">
          <input
            type="checkbox"
            checked={desk.hasPageKeysOnly}
            onChange={() => talk.setDesk({ hasPageKeysOnly: !desk.hasPageKeysOnly })}
          />
          {messages.pageKeysOnly}
        </label>
      </details>
    </Panel>
  );
}
