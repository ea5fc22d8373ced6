import { useStore } from '@nanostores/preact';
import { readingOrder } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { splitterMessages } from '../../i18n/splitter/index.ts';
import { Cell } from '../kit/Cell.tsx';
import { partName } from '../kit/part.ts';
import { factsSoFar } from '../player/playback.ts';
import { PartitionRow } from '../splitter/PartitionRow.tsx';
import type { DrawnRun, View } from '../stage/view.ts';

const MOST_KEYS = 4;

/** The logs, with room for those to be added, and the order in which the first group read each key's records. */
function Overtaking({ player, view }: DrawnRun): JSX.Element {
  const messages = useMessages(splitterMessages);
  const { result } = useStore(player.$timeline);
  const reads = readingOrder(factsSoFar(player, view), view.ledger, view.consumers[0]?.group ?? '');
  const keys = [...new Set(result.ledger.map(({ key }) => key))].slice(0, MOST_KEYS);
  return (
    <div class="oz-overtaking">
      <div class="oz-partition-rows">
        {Object.keys(result.partitions).map((id) => {
          const partition = view.partitions.find((each) => each.id === id);
          return partition ? (
            <PartitionRow key={id} partition={partition} view={view} hasReaders />
          ) : (
            <div key={id} class="oz-partition-row" data-absent>
              {messages.notYet}
            </div>
          );
        })}
      </div>
      <div class="oz-partition-rows oz-overtaking-keys">
        <strong>{messages.readOrder}</strong>
        {keys.map((key) => {
          const own = reads.filter(({ record }) => view.ledger[record]?.key === key);
          const isBroken = own.some(({ overtookOwnKey }) => overtookOwnKey.length > 0);
          return (
            <div key={key} data-part={partName('key', key ?? 'null')} data-broken={isBroken ? '' : undefined}>
              <code>{key ?? 'null'}</code>
              <span>
                {own.map(({ record }, position) => (
                  <span key={position}>
                    {position > 0 && ' → '}
                    <Cell recordKey={key} value={view.ledger[record]?.value ?? null} />
                  </span>
                ))}
              </span>
              {(isBroken || own.length > 1) && <b>{isBroken ? messages.overtaken : messages.inOrder}</b>}
            </div>
          );
        })}
      </div>
    </div>
  );
}

export const view: View = { Run: Overtaking };
