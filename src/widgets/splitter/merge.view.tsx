import { useStore } from '@nanostores/preact';
import { type LedgerEntry, type ReadInOrder, readingOrder } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { splitterMessages } from '../../i18n/splitter/index.ts';
import { Cell } from '../kit/Cell.tsx';
import { memo } from '../kit/memo.ts';
import { partName } from '../kit/part.ts';
import { factsSoFar } from '../player/playback.ts';
import type { DrawnRun, View } from '../stage/view.ts';
import { labelOf, logOf } from './PartitionRow.tsx';

/** A record keeps its column from the stream down into its partition, so that the split can be followed by eye. */
function Merge({ player, view }: DrawnRun): JSX.Element {
  const messages = useMessages(splitterMessages);
  const { result } = useStore(player.$timeline);
  const facts = factsSoFar(player, view);
  const newest = view.ledger.findLast(({ offsets }) => offsets.length > 0);
  return (
    <div class="oz-splitter" style={{ '--records': Math.max(1, result.ledger.length) }}>
      <div class="oz-splitter-band" data-band="sent">
        <strong>{messages.sent}</strong>
        <ol class="oz-splitter-row" aria-label={messages.sent}>
          {result.ledger.map(({ id, key, value }) => (
            <li key={id} data-part={partName('key', key ?? 'null')} data-unsent={view.ledger[id] ? undefined : ''}>
              <Cell recordKey={key} value={value} />
              <small>{key}</small>
            </li>
          ))}
        </ol>
      </div>
      <div class="oz-splitter-band" data-band="topic">
        <strong>{messages.topic([...new Set(view.partitions.map(({ topic }) => topic))].join(', '))}</strong>
        {view.partitions.map((partition) => (
          <div key={partition.id} class="oz-splitter-lane" data-part={partName('partition', partition.id)}>
            <b aria-hidden="true">{labelOf(partition, view)}</b>
            <ol class="oz-splitter-row" aria-label={messages.partition(partition.index)}>
              {logOf(partition).cells.map(({ record, offset, key, value }) => (
                <li key={offset} data-part={partName('key', key ?? 'null')} style={{ gridColumn: record + 1 }}>
                  <Cell offset={offset} recordKey={key} value={value} />
                </li>
              ))}
            </ol>
          </div>
        ))}
      </div>
      {view.consumers.map(({ name, group }) => (
        <Reader key={name} name={name} reads={readingOrder(facts, view.ledger, group)} ledger={view.ledger} />
      ))}
      {view.consumers.length === 0 && (
        <p class="oz-partitions-point">
          {messages.newest} <b>{newest ? messages.address(newest.partition, newest.offsets[0] ?? 0) : '—'}</b>
        </p>
      )}
    </div>
  );
}

const Reader = memo(
  ({ name, reads, ledger }: { name: string; reads: ReadInOrder[]; ledger: LedgerEntry[] }): JSX.Element => {
    const messages = useMessages(splitterMessages);
    const [tone, verdict] = reads.some((read) => read.overtookOwnKey.length > 0)
      ? ['bad', messages.keyOrderBroken]
      : reads.some((read) => read.overtook.length > 0)
        ? ['warn', messages.mergedOtherwise]
        : ['good', messages.asSent];
    return (
      <div class="oz-splitter-band" data-band="reader" data-reader={name} data-part={partName('consumer', name)}>
        <strong>
          {messages.reader(name)}
          {reads.length > 1 && (
            <span class="oz-chip" data-tone={tone}>
              {verdict}
            </span>
          )}
        </strong>
        <ol class="oz-splitter-row" aria-label={messages.reader(name)}>
          {reads.map(({ record, overtook }, position) => {
            const { key, value, partition } = ledger[record] as LedgerEntry;
            return (
              <li key={position} data-overtook={overtook.length > 0 ? '' : undefined}>
                <Cell recordKey={key} value={value} />
                <small>P{partition}</small>
              </li>
            );
          })}
        </ol>
      </div>
    );
  },
);

export const view: View = { Run: Merge };
