import { batchesOf, idsOf, type Log } from '../log/state.ts';
import type { RecordId } from '../protocol/facts.ts';
import type { SentRecord, World } from '../world.ts';

/** The one judge of harm to records. The ledger and the fault search both ask here. */

export interface LogFlaws {
  /** Records that the log has more than once. */
  duplicated: Set<RecordId>;
  /** Records whose first copy lies after a later record of the same producer. */
  reordered: Set<RecordId>;
}

export function flawsOf(world: World, log: Log): LogFlaws {
  const flaws: LogFlaws = { duplicated: new Set(), reordered: new Set() };
  const latestOfProducer = new Map<string, RecordId>();
  const ids = idsOf(batchesOf(log));
  let firstPlaces: Map<RecordId, number> | undefined;
  for (let place = 0; place < ids.length; place++) {
    const id = ids[place] as RecordId;
    const { producer } = world.records[id] as SentRecord;
    if (id > (latestOfProducer.get(producer) ?? -1)) {
      latestOfProducer.set(producer, id);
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
