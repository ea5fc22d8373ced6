import type { StateRecord } from './record-format.ts';
import { batchesOf, type Log } from './state.ts';
import { transactionOf } from './transactions.ts';

/** A coordinator's log as it loads it: without what was aborted, and with `openIn` only where that is still true. */
export function stateRecordsOf(log: Log): StateRecord[] {
  return batchesOf(log).flatMap((batch) => {
    const state = transactionOf(log, batch);
    const records = state === 'aborted' ? [] : batch.entries.map(({ record }) => record as StateRecord);
    return state === 'committed' ? records.map((record) => Object.freeze({ ...record, openIn: undefined })) : records;
  });
}
