import type { Timeline } from '@offset-zero/sim';
import type { ComponentChildren, JSX } from 'preact';

interface Side {
  letter: string;
  timeline: Timeline;
}

export type Sides = [Side, Side];

export interface PairTableProps {
  name: string;
  heading: string;
  sides: Sides;
  children: ComponentChildren;
}

/** A table with a column for each of the two branches. */
export function PairTable({ name, heading, sides, children }: PairTableProps): JSX.Element {
  return (
    <table class="oz-pg-table" data-table={name}>
      <thead>
        <tr>
          <th scope="col">{heading}</th>
          {sides.map(({ letter }) => (
            <th key={letter} scope="col">
              <b class="oz-pg-letter">{letter}</b>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}
