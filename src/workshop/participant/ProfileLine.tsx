import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useLanguage, useMessages } from '../../i18n/context.ts';
import { roomMessages } from '../../i18n/room/index.ts';
import { Button } from '../../widgets/kit/Button.tsx';
import { spellCode } from '../protocol/addresses.ts';
import { numberedName } from '../protocol/names.ts';
import { isTooLong, NameField } from './NameField.tsx';
import type { SeatProps } from './seat-props.ts';

/** Who this device is in which room, with the room's code for a neighbour who came late. */
export function ProfileLine({ seat, view, onLeave }: SeatProps & { onLeave(): void }): JSX.Element {
  const lang = useLanguage();
  const messages = useMessages(roomMessages);
  const [typed, setTyped] = useState<string | null>(null);
  const name = typed ?? view.own.name;
  const save = (event: JSX.TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    if (isTooLong(name)) return;
    seat.setProfile({ name, lang });
    const details = event.currentTarget.closest('details');
    details?.removeAttribute('open');
    details?.querySelector('summary')?.focus();
  };
  return (
    <details class="oz-room-profile">
      <summary>
        <bdi>{numberedName(view.own) || messages.seat(view.own.seat)}</bdi> ·{' '}
        {messages.profile.room(spellCode(view.code))}
      </summary>
      <form class="oz-room-card" aria-label={messages.profile.change} onSubmit={save}>
        <NameField name={name} onChange={setTyped} />
        <button type="submit" class="oz-button oz-primary" data-do="rename">
          {messages.profile.save}
        </button>
        <Button data-do="leave" onClick={onLeave}>
          {messages.profile.otherRoom}
        </Button>
      </form>
    </details>
  );
}
