import { useStore } from '@nanostores/preact';
import { type ExchangeLine, exchangeAfter } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { useMessages } from '../../i18n/context.ts';
import { replicationMessages } from '../../i18n/replication/index.ts';
import type { DrawnRun, View } from '../stage/view.ts';
import { LifelineHead, lifelinesOf } from './Lifelines.tsx';
import { SequenceLine } from './SequenceLine.tsx';

const FEWEST_ROWS = 6;
const MOST_ROWS = 12;

/** A log's growth takes no row, since the heads show it. */
function takesRow(line: ExchangeLine, showsWatermark: boolean): boolean {
  if (line.kind !== 'change') return true;
  return 'to' in line.fact ? showsWatermark : line.fact.type === 'broker-starting';
}

/** The first partition's latest requests and answers, as a sequence diagram. `basics` leaves out the watermark. */
function Exchange({ player, view, show }: DrawnRun): JSX.Element {
  const messages = useMessages(replicationMessages);
  const timeline = useStore(player.$timeline);
  const showsWatermark = !show.includes('basics');
  const exchange = useMemo(
    () => exchangeAfter(timeline, player.startMs).filter((line) => takesRow(line, showsWatermark)),
    [timeline, player.startMs, showsWatermark],
  );
  const rows = Math.min(MOST_ROWS, Math.max(FEWEST_ROWS, exchange.length));
  const lines = exchange.filter(({ kind, atMs }) => kind === 'held' || atMs <= view.atMs).slice(-rows);
  const lifelines = lifelinesOf(view);
  return (
    <div class="oz-sequence" style={{ '--lifelines': lifelines.length, '--rows': rows }}>
      <div class="oz-sequence-heads">
        {lifelines.map((endpoint) => (
          <LifelineHead key={endpoint} endpoint={endpoint} view={view} showsWatermark={showsWatermark} />
        ))}
      </div>
      <ol aria-label={messages.diagram}>
        {lines.map((line, index) => (
          <SequenceLine key={index} line={line} lifelines={lifelines} view={view} />
        ))}
      </ol>
    </div>
  );
}

export const view: View = { Run: Exchange };
