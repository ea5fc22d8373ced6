import { batchesBetween } from '../log/log.ts';
import type { ProducerEpoch } from '../log/record-format.ts';
import { batchesOf, idsOf, type Log } from '../log/state.ts';
import { type TransactionState, transactionOf } from '../log/transactions.ts';
import type { RecordId } from '../protocol/facts.ts';
import type { SentRecord, World } from '../world.ts';

/** The one judge of harm to records. The ledger and the fault search both ask here. */

export interface LogFlaws {
  /** Records that the log has more than once. */
  duplicated: Set<RecordId>;
  /** Records whose first copy lies after a later record of the same producer. */
  reordered: Set<RecordId>;
}

/** Every ending raises the epoch, so this names one transaction. */
export const transactionKey = ({ producerId, epoch }: ProducerEpoch): string => `${producerId}/${epoch}`;

/** By the coordinator's decision, wherever the markers are. Only a committed record was promised to anyone. */
export function transactionStateOf({ decisions }: World, { transaction }: SentRecord): TransactionState | null {
  if (transaction === null) return null;
  const result = decisions.get(transaction);
  return result ? (result === 'commit' ? 'committed' : 'aborted') : 'open';
}

/** Committed records whose own marker this log lacks, and which a later abort has ended. No `read_committed` consumer gets them. */
export function hiddenByAborts(world: World, log: Log, fromOffset: number): SentRecord[] {
  return idsOf(
    batchesBetween(log, fromOffset, log.endOffset).filter((batch) => transactionOf(log, batch) === 'aborted'),
  )
    .map((id) => world.records[id] as SentRecord)
    .filter((record) => transactionStateOf(world, record) === 'committed');
}

type Unchanging = Readonly<Record<keyof LogFlaws, ReadonlySet<RecordId>>>;

const NO_FLAWS: Unchanging = { duplicated: new Set(), reordered: new Set() };

export function flawsOf(world: World, log: Log, ids: readonly RecordId[] = idsOf(batchesOf(log))): Unchanging {
  // Ids rise in the order of sending.
  if (ids.every((id, place) => place === 0 || id > (ids[place - 1] as RecordId))) return NO_FLAWS;
  const flaws: LogFlaws = { duplicated: new Set(), reordered: new Set() };
  const latestOfProducer = new Map<string, RecordId>();
  let firstPlaces: Map<RecordId, number> | undefined;
  for (const [place, id] of ids.entries()) {
    const record = world.records[id] as SentRecord;
    if (transactionStateOf(world, record) === 'aborted') continue;
    if (id > (latestOfProducer.get(record.producer) ?? -1)) {
      latestOfProducer.set(record.producer, id);
      continue;
    }
    firstPlaces ??= new Map(ids.map((one, index) => [one, index] as const).reverse());
    flaws[firstPlaces.get(id) === place ? 'reordered' : 'duplicated'].add(id);
  }
  return flaws;
}

/** A producer that was told of its failure was promised nothing, whatever became of the record. */
export function isLostUnawares({ lost, result }: Pick<SentRecord, 'lost' | 'result'>): boolean {
  return lost && result !== 'failed';
}
