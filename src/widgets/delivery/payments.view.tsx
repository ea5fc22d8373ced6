import { useStore } from '@nanostores/preact';
import { atom, type WritableAtom } from 'nanostores';
import type { JSX } from 'preact';
import { bookmarkMessages } from '../../i18n/bookmarks/index.ts';
import { useMessages } from '../../i18n/context.ts';
import { deliveryMessages } from '../../i18n/delivery/index.ts';
import { Tool } from '../bookmarks/Tool.tsx';
import { Choice } from '../kit/Choice.tsx';
import type { StageProps } from '../kit/Controls.tsx';
import type { Playback } from '../player/playback.ts';
import type { DrawnRun, View } from '../stage/view.ts';
import { Calls } from './Calls.tsx';
import { Charges } from './Charges.tsx';
import { Service } from './Service.tsx';

const GUARDS = ['plain', 'by-id'] as const;
type Guard = (typeof GUARDS)[number];

/** The choice changes nothing in Kafka, so it is kept beside the run. */
const guards = new WeakMap<Playback['$timeline'], WritableAtom<Guard>>();

function guardOf({ $timeline }: Playback): WritableAtom<Guard> {
  const $guard = guards.get($timeline) ?? atom<Guard>('plain');
  guards.set($timeline, $guard);
  return $guard;
}

function Payments(run: DrawnRun): JSX.Element {
  return (
    <Service {...run}>
      <Charges {...run} handlers={[useStore(guardOf(run.player))]} />
    </Service>
  );
}

function Controls({ player, view }: StageProps): JSX.Element {
  const messages = useMessages(deliveryMessages);
  const { tools } = useMessages(bookmarkMessages);
  const $guard = guardOf(player);
  const [consumer] = view.consumers;
  return (
    <>
      <Calls player={player} view={view}>
        {consumer && (
          <Tool
            player={player}
            name="crash"
            step={{ type: 'crash', by: consumer.name }}
            isPossible={consumer.status === 'member'}
          >
            {tools.crash}
          </Tool>
        )}
      </Calls>
      <Choice
        label={messages.guard}
        options={GUARDS}
        value={useStore($guard)}
        text={(guard) => messages.guards[guard]}
        onChange={$guard.set}
      />
    </>
  );
}

export const view: View = { Run: Payments, Controls };
