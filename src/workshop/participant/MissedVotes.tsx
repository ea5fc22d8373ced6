import { useStore } from '@nanostores/preact';
import type { JSX } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { roomMessages } from '../../i18n/room/index.ts';
import { Button } from '../../widgets/kit/Button.tsx';
import { openRound } from '../protocol/state.ts';
import { useKeptState } from './memory.ts';
import type { SeatProps } from './seat-props.ts';

/** Each vote that did not count is told until its owner has read it, at whatever step the room is by then. */
export function MissedVotes({ seat, view }: SeatProps): JSX.Element {
  const { missed: messages } = useMessages(roomMessages);
  const [{ serials }, keepRead] = useKeptState<{ serials: number[] }>(`${view.code}:read`, { serials: [] });
  const letter = useStore(seat.$refused)?.letter;
  const late = view.own.missed.map(({ serial, step, round, isChange }) => ({
    serial,
    text: (isChange ? messages.change : messages.vote)(step + 1, round),
  }));
  const isOffBallot =
    letter?.type === 'vote' && (letter.step !== view.state.step || letter.round !== openRound(view.state));
  const refused = isOffBallot ? [{ serial: letter.serial, text: messages.refused(letter.step + 1, letter.round) }] : [];
  const unread = [...late, ...refused].find(({ serial }) => !serials.includes(serial));
  return (
    <div class="oz-room-missed" role="status">
      {unread && (
        <>
          <p>{unread.text}</p>
          <Button data-do="read" onClick={() => keepRead({ serials: [...serials, unread.serial] })}>
            {messages.read}
          </Button>
        </>
      )}
    </div>
  );
}
