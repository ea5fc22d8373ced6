import { useStore } from '@nanostores/preact';
import { BEFORE_START_MS, exchangeAfter } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { useMessages } from '../../i18n/context.ts';
import { replicationMessages } from '../../i18n/replication/index.ts';
import { useAfterLayout } from '../kit/after-layout.ts';
import { Lab, type LabProps, type StageProps } from '../kit/Lab.tsx';
import { LifelineHead, lifelinesOf } from './Lifelines.tsx';
import { SequenceLine } from './SequenceLine.tsx';
import './sequence.css';

/** One partition's requests and answers as a sequence diagram that grows with the run. */
export function FetchSequence(props: LabProps): JSX.Element {
  const { startMs = BEFORE_START_MS } = props;
  const stage = useMemo(() => (parts: StageProps) => <SequenceStage {...parts} startMs={startMs} />, [startMs]);
  return <Lab {...props} stage={stage} />;
}

function SequenceStage({ player, view, startMs }: StageProps & { startMs: number }): JSX.Element {
  const messages = useMessages(replicationMessages);
  const timeline = useStore(player.$timeline);
  const exchange = useMemo(() => exchangeAfter(timeline, startMs), [timeline, startMs]);
  const lines = exchange.filter(({ atMs }) => atMs <= view.atMs);
  const lifelines = lifelinesOf(view);
  const scroller = useRef<HTMLElement>(null);
  // A fetch's arrival is a detail elsewhere, but here it is the step to be seen.
  useEffect(() => player.$withDetails.set(true), [player]);
  useAfterLayout(scroller, (element) => element.scrollTo({ top: element.scrollHeight }), [lines.length]);
  return (
    <div class="oz-sequence" style={{ '--lifelines': lifelines.length }}>
      <div class="oz-sequence-heads">
        {lifelines.map((endpoint) => (
          <LifelineHead key={endpoint} endpoint={endpoint} view={view} />
        ))}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <figure class="oz-sequence-lines" ref={scroller} tabIndex={0} aria-label={messages.diagram}>
        <ol>
          {lines.map((line, index) => (
            <SequenceLine key={index} line={line} lifelines={lifelines} view={view} />
          ))}
        </ol>
      </figure>
      <p class="oz-sequence-legend">{messages.legend}</p>
    </div>
  );
}
