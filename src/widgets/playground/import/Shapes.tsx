import { DRAWN, type PartitionShape } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useMessages } from '../../../i18n/context.ts';
import { importMessages } from '../../../i18n/import/index.ts';
import { Button } from '../../kit/Button.tsx';

const SHOWN_AT_ONCE = 24;

interface ShapesProps {
  shapes: readonly PartitionShape[];
  chosen: readonly number[];
  onChange(chosen: number[]): void;
}

/** The kinds of partition in a cluster that is too large to draw. */
export function Shapes({ shapes, chosen, onChange }: ShapesProps): JSX.Element {
  const messages = useMessages(importMessages).shapes;
  const [count, setCount] = useState(SHOWN_AT_ONCE);
  const shown = shapes.filter(({ id }) => id < count || chosen.includes(id));
  const toggle = (id: number): void =>
    onChange(chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id]);
  return (
    <fieldset class="oz-import-shapes">
      <legend>{messages.title}</legend>
      <p class="oz-import-quiet">{messages.hint(DRAWN.brokers, DRAWN.partitions)}</p>
      <div>
        {shown.map((shape) => (
          <label key={shape.id}>
            <input type="checkbox" checked={chosen.includes(shape.id)} onChange={() => toggle(shape.id)} />
            <Shape shape={shape} />
          </label>
        ))}
      </div>
      {shown.length < shapes.length && (
        <Button onClick={() => setCount(count + SHOWN_AT_ONCE)}>{messages.showMore}</Button>
      )}
    </fieldset>
  );
}

function Shape({ shape }: { shape: PartitionShape }): JSX.Element {
  const messages = useMessages(importMessages).shapes;
  const { factor, spread, examples, partitionCount } = shape;
  const names = examples.map(({ topic, partition }) => `${topic}-${partition}`).join(', ');
  return (
    <span>
      <b>
        <span class="oz-import-racks" aria-hidden="true" data-unknown={spread ? undefined : ''}>
          {(spread ?? [factor]).map((copies, rack) => (
            <span key={rack}>
              {Array.from({ length: copies }, (_, copy) => (
                <i key={copy} />
              ))}
            </span>
          ))}
        </span>
        {messages.factor(factor)}, {messages.racks(spread)}
      </b>
      <code>min.insync.replicas={shape.minInsyncReplicas}</code>
      {shape.uncleanElection && <code>unclean.leader.election.enable=true</code>}
      {shape.flushMessages !== null && <code>flush.messages={shape.flushMessages}</code>}
      <small>
        {shape.isInternal && <span class="oz-chip">{messages.internal}</span>}{' '}
        {messages.count(partitionCount, shape.topicCount)}: {names}
        {partitionCount > examples.length && '…'}
      </small>
    </span>
  );
}
