import { movesOf, POISON } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { deliveryMessages } from '../../i18n/delivery/index.ts';
import { Button } from '../kit/Button.tsx';
import type { StageProps } from '../kit/Controls.tsx';
import type { DrawnRun, View } from '../stage/view.ts';
import { pastOf } from './Beside.tsx';
import { Calls } from './Calls.tsx';
import { Charges } from './Charges.tsx';
import { Service } from './Service.tsx';

function Poisoned(run: DrawnRun): JSX.Element {
  const messages = useMessages(deliveryMessages);
  const tries = movesOf(pastOf(run)).filter((move) => move.phase === 'take' && move.job.entry.value === POISON).length;
  return (
    <Service {...run}>
      <p class="oz-service-tries" data-state={tries > 1 ? 'repeated' : undefined}>
        {messages.attempts(POISON, tries)}
      </p>
      <Charges {...run} handlers={['by-id']} />
    </Service>
  );
}

/** The last producer writes to the last topic what the first consumer holds. */
function Controls({ player, view }: StageProps): JSX.Element {
  const messages = useMessages(deliveryMessages);
  const [consumer] = view.consumers;
  const entry = view.ledger[consumer?.held[0]?.record ?? -1];
  const by = view.producers.at(-1)?.name;
  const to = view.partitions.at(-1)?.topic;
  const isPossible = consumer && entry && by && to && to !== entry.topic;
  const passOn = (): void => {
    if (!isPossible) return;
    if (player.$playing.get()) player.seek(Number.POSITIVE_INFINITY);
    player.act({ type: 'send', by, to, key: entry.key, value: entry.value }, { type: 'process', by: consumer.name });
  };
  return (
    <Calls player={player} view={view}>
      <Button data-tool="dead-letter" isOff={!isPossible} onClick={passOn}>
        {messages.deadLetter}
      </Button>
    </Calls>
  );
}

export const view: View = { Run: Poisoned, Controls };
