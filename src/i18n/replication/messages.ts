export interface ReplicationMessages {
  diagram: string;
  /** Spells out the two abbreviations and the kinds of line. */
  legend: string;
  held(offset: number): string;
  fetch(offset: number): string;
  write(values: string): string;
  empty: string;
  acknowledged: string;
  refused: string;
  findOffset: string;
  starting: string;
  sent(count: number): string;
  read(count: number): string;
}
