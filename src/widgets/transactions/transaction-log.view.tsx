import { OFFSETS_TOPIC, type PartitionView, TRANSACTIONS_TOPIC } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { LogStrip } from '../kit/LogStrip.tsx';
import { partName } from '../kit/part.ts';
import { StableLine } from '../kit/StableLine.tsx';
import type { Lane, View } from '../stage/view.ts';
import { Reader } from './Reader.tsx';
import { Writers } from './Writers.tsx';

/** A phone has room for no more. Of a longer log, the newest are shown. */
const MOST_COLUMNS = 8;
const FEWEST_COLUMNS = 5;
const MOST_PARTITIONS = 2;
const MOST_READERS = 2;

/** The partitions that the run writes to, or else the first. */
function partitionsOf({ player, view, label }: Lane): PartitionView[] {
  const { ledger } = player.$timeline.get().result;
  const own = view.partitions.filter(({ topic }) => topic !== OFFSETS_TOPIC && topic !== TRANSACTIONS_TOPIC);
  const used = own.filter(({ topic, index }) => ledger.some((one) => one.topic === topic && one.partition === index));
  return (used.length > 0 ? used : own).slice(0, label || used.length === 0 ? 1 : MOST_PARTITIONS);
}

function Log({ partition, columns, ...lane }: Lane & { partition: PartitionView; columns: number }): JSX.Element {
  const leader = partition.replicas.find(({ broker }) => broker === partition.leader);
  const { cells = [], markers = [], highWatermark = 0, logEndOffset = 0 } = leader ?? {};
  const firstOffset = Math.max(0, logEndOffset - columns);
  const lines = lane.show.includes('basics') ? undefined : leader;
  const atStart = (offset: number | undefined, name: string): string => ((offset ?? 0) <= firstOffset ? name : '');
  const shown = [
    ...cells.map(({ offset, key, value, transaction }) => ({
      offset,
      recordKey: key,
      value,
      transaction: transaction?.state === 'committed' ? undefined : transaction?.state,
    })),
    ...markers.map(({ offset, result }) => ({ offset, recordKey: null, value: result.toUpperCase(), marker: result })),
  ];
  return (
    <section>
      <div
        class="oz-txn-log"
        data-bare={lane.show.includes('basics') || undefined}
        data-first={`${atStart(highWatermark, 'watermark')} ${atStart(leader?.lastStableOffset, 'lso')}`}
        data-part={`log ${partName('partition', partition.id)}`}
      >
        {!lane.label && <code>{partition.id}</code>}
        <LogStrip
          cells={shown
            .sort((a, b) => a.offset - b.offset)
            .map((cell) => ({ ...cell, isUncommitted: cell.offset >= highWatermark }))}
          firstOffset={firstOffset}
          columns={columns}
          watermark={lines?.highWatermark}
        >
          {lines && <StableLine offset={lines.lastStableOffset} firstOffset={firstOffset} />}
        </LogStrip>
      </div>
      {lane.view.consumers
        .filter(({ topic }) => topic === partition.topic)
        .slice(0, lane.label ? 1 : MOST_READERS)
        .map((consumer) => (
          <Reader key={consumer.name} {...lane} {...{ consumer, partition, leader, firstOffset, columns }} />
        ))}
    </section>
  );
}

/** A leader's log with its markers and last stable offset, between those who write it and those who read it. */
function TransactionLog({ lanes }: { lanes: Lane[] }): JSX.Element {
  const ends = lanes.flatMap((lane) =>
    partitionsOf(lane).map(({ id }) => lane.player.$timeline.get().result.partitions[id]?.logEndOffset ?? 0),
  );
  const columns = Math.min(MOST_COLUMNS, Math.max(FEWEST_COLUMNS, ...ends));
  return (
    <div class="oz-txn" data-compared={lanes.length > 1 || undefined}>
      {lanes.map((lane, index) => (
        <div key={index} data-part={`lane:${index}`}>
          {lane.label && <strong>{lane.label}</strong>}
          <Writers {...lane} />
          {partitionsOf(lane).map((partition) => (
            <Log key={partition.id} {...lane} partition={partition} columns={columns} />
          ))}
        </div>
      ))}
    </div>
  );
}

export const view: View = { Lanes: TransactionLog };
