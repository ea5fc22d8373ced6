import { readFileSync } from 'node:fs';
import { OFFSET_ENTRY_BYTES, TIME_ENTRY_BYTES } from '@offset-zero/sim';
import type { IndexSeen } from '../observation.ts';
import { segmentFiles, unlessMissing } from './disk.ts';

/** The .index and .timeindex of each segment. Both store offsets relative to the segment's base offset. */
export function readIndexes(folder: string): IndexSeen[] {
  return segmentFiles(folder).map(({ path, baseOffset }) => ({
    offsets: entriesIn(path.replace(/log$/, 'index'), OFFSET_ENTRY_BYTES).map((entry) => [
      baseOffset + entry.readInt32BE(0),
      entry.readInt32BE(4),
    ]),
    times: entriesIn(path.replace(/log$/, 'timeindex'), TIME_ENTRY_BYTES).map(
      (entry) => baseOffset + entry.readInt32BE(8),
    ),
  }));
}

/** An active segment's index is allocated ahead and filled with zeros, which no real entry is. */
function entriesIn(path: string, entryBytes: number): Buffer[] {
  const file = unlessMissing(() => readFileSync(path)) ?? Buffer.alloc(0);
  const entries: Buffer[] = [];
  for (let start = 0; start + entryBytes <= file.length; start += entryBytes) {
    const entry = file.subarray(start, start + entryBytes);
    if (entry.every((byte) => byte === 0)) break;
    entries.push(entry);
  }
  return entries;
}
