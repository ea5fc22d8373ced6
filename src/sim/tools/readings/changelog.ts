import type { CellView, ReplicaView } from '../../engine/observe/view-types.ts';

/** A compacted log read as a changelog: the table that it stands for, and why each record is still in it. */

export type Standing =
  /** The last value of its key. */
  | 'latest'
  /** The last record of its key, and a deletion. */
  | 'tombstone'
  /** A later record of its key is in a closed segment, so the next cleaning removes it. */
  | 'removable'
  /** Outdated, but only by records in the active segment, which the cleaner doesn't read. */
  | 'shielded';

export interface ChangelogEntry extends CellView {
  standing: Standing;
  /** From when a cleaning may remove this tombstone; null until one has kept it. */
  deleteHorizonMs: number | null;
}

export function changelogOf({ cells, segments }: ReplicaView): ChangelogEntry[] {
  const activeOffset = segments.at(-1)?.baseOffset ?? 0;
  const lastOffsets = (among: CellView[]): Map<string | null, number> =>
    new Map(among.map(({ key, offset }) => [key, offset]));
  const last = lastOffsets(cells);
  const lastClosed = lastOffsets(cells.filter(({ offset }) => offset < activeOffset));
  const horizons = new Map(
    segments.flatMap(({ batches }) =>
      batches.flatMap(({ entries, deleteHorizonMs }) =>
        entries.map(({ offset }) => [offset, deleteHorizonMs] as const),
      ),
    ),
  );
  const standingOf = ({ key, value, offset }: CellView): Standing => {
    if (last.get(key) === offset) return value === null ? 'tombstone' : 'latest';
    return (lastClosed.get(key) ?? offset) > offset ? 'removable' : 'shielded';
  };
  return cells.map((cell) => ({
    ...cell,
    standing: standingOf(cell),
    deleteHorizonMs: cell.value === null ? (horizons.get(cell.offset) ?? null) : null,
  }));
}
