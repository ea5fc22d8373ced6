import type { ComponentChildren, JSX } from 'preact';
import { Cell, type CellProps } from './Cell.tsx';

export interface LogStripProps {
  cells: readonly (CellProps & { offset: number })[];
  /** The offset in the first column and the number of columns. Strips that share them line up. */
  firstOffset?: number;
  columns?: number;
  /** Drawn as a line before this offset. */
  watermark?: number | null;
  /** More items for the same grid; `columnOf` gives their place. */
  children?: ComponentChildren;
}

export function columnOf(offset: number, firstOffset: number): number {
  return Math.max(0, offset - firstOffset) + 1;
}

/** A log, growing to the right. An offset that compaction emptied stays as a gap. */
export function LogStrip({
  cells,
  firstOffset = cells[0]?.offset ?? 0,
  columns,
  watermark,
  children,
}: LogStripProps): JSX.Element {
  const count = columns ?? columnOf(cells.at(-1)?.offset ?? firstOffset, firstOffset);
  return (
    <div class="oz-strip" style={{ '--columns': count }}>
      {cells
        .filter((cell) => cell.offset >= firstOffset)
        .map((cell) => (
          <Cell
            key={`${cell.offset} ${cell.value} ${cell.isGhost}`}
            column={columnOf(cell.offset, firstOffset)}
            {...cell}
          />
        ))}
      {watermark != null && (
        <span class="oz-watermark" data-part="watermark" style={{ gridColumn: columnOf(watermark, firstOffset) }}>
          <span>HW {watermark}</span>
        </span>
      )}
      {children}
    </div>
  );
}
