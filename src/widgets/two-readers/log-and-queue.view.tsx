import type { ConsumerView, Step } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { twoReadersMessages } from '../../i18n/two-readers/index.ts';
import { Button } from '../kit/Button.tsx';
import type { StageProps } from '../kit/Controls.tsx';
import type { View } from '../stage/view.ts';
import { LogAndQueue, positionOf } from './LogAndQueue.tsx';

function ReaderControls({ player, view }: StageProps): JSX.Element {
  const messages = useMessages(twoReadersMessages);
  const endOffset = view.partitions[0]?.replicas[0]?.highWatermark ?? 0;
  const button = (text: string, step: Step, isPossible: boolean, label: string): JSX.Element => (
    <Button key={text} aria-label={label} isOff={!isPossible} onClick={() => player.act(step)}>
      {text}
    </Button>
  );
  const forEach = (legend: string, offer: (consumer: ConsumerView) => [Step, boolean]): JSX.Element => (
    <fieldset class="oz-group">
      <legend>{legend}</legend>
      <div class="oz-targets">
        {view.consumers.map((consumer) => button(consumer.name, ...offer(consumer), `${legend}: ${consumer.name}`))}
      </div>
    </fieldset>
  );
  return (
    <>
      {forEach(messages.read, (reader) => [{ type: 'poll', by: reader.name, max: 1 }, positionOf(reader) < endOffset])}
      {forEach(messages.rewind, (reader) => [
        { type: 'seek', by: reader.name, partition: 0, to: 0 },
        positionOf(reader) > 0,
      ])}
    </>
  );
}

/** The same records and the same reads, on a log and on a queue. */
export const view: View = { Run: LogAndQueue, Controls: ReaderControls };
