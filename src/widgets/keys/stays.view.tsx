import { useStore } from '@nanostores/preact';
import { partitionStays } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { splitterMessages } from '../../i18n/splitter/index.ts';
import type { DrawnRun, View } from '../stage/view.ts';

/** A shorter stay is too narrow for its count. */
const LEAST_LABELLED = 4;

/** The first topic's records in the order sent, each as a stripe in its partition's lane. */
function Stays({ player, view }: DrawnRun): JSX.Element {
  const messages = useMessages(splitterMessages);
  const { result } = useStore(player.$timeline);
  const isShown = ({ topic }: { topic: string }): boolean => topic === view.partitions[0]?.topic;
  const sent = view.ledger.filter(isShown).map((entry, id) => ({ ...entry, id }));
  const stays = partitionStays(sent);
  return (
    <div class="oz-partition-rows" style={{ '--records': Math.max(1, result.ledger.filter(isShown).length) }}>
      <p class="oz-partitions-point">
        {messages.switches(sent.length)} <b>{Math.max(0, stays.length - 1)}</b>
      </p>
      <div class="oz-stays">
        {view.partitions.filter(isShown).map(({ id, index }) => (
          <b key={id} style={{ gridRow: index + 1 }} aria-hidden="true">
            P{index}
          </b>
        ))}
        {stays.map(({ partition, first, count }) => (
          <span
            key={first}
            role="img"
            aria-label={messages.stay(first + 1, first + count, partition)}
            style={{ gridRow: partition + 1, gridColumn: `${first + 2} / span ${count}`, '--count': count }}
          >
            {count >= LEAST_LABELLED && <b>{count}</b>}
          </span>
        ))}
      </div>
      <p class="oz-stays-axis">{messages.sent} →</p>
    </div>
  );
}

export const view: View = { Run: Stays };
