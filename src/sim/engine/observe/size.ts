import { LIMITS, ROWS_PER_REPLICA } from '../experiment/limits.ts';
import { ExperimentError } from '../experiment/problem.ts';
import type { RecordData } from '../log/record-format.ts';
import type { World } from '../world.ts';

/** Few events can make a huge outcome, so its size is counted as the run goes and refused before it is built. */

const CHARACTERS_PER_ROW = 100;
/** A record's entries in `sends` and in the ledger, and its second listing under the leader. */
const ROWS_BESIDE_COPIES = 3;

function rowsOf({ key, value }: RecordData): number {
  return 1 + Math.floor(((key?.length ?? 0) + (value?.length ?? 0)) / CHARACTERS_PER_ROW);
}

function enforceLimit(world: World): void {
  if (world.currentRows + world.markedRows <= LIMITS.outcomeRows) return;
  throw new ExperimentError([{ code: 'over-limit', limit: 'outcomeRows', path: [] }]);
}

export function countSent(world: World, record: RecordData, copies: number): void {
  world.currentRows += rowsOf(record) * (copies + ROWS_BESIDE_COPIES);
  enforceLimit(world);
}

export function countRead(world: World, record: RecordData): void {
  world.currentRows += rowsOf(record);
  enforceLimit(world);
}

export function countMark(world: World): void {
  world.markedRows += world.currentRows;
  for (const { replicas } of world.brokers.values()) world.markedRows += replicas.size * ROWS_PER_REPLICA;
  enforceLimit(world);
}
