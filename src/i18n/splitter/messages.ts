export interface SplitterMessages {
  partitionCount: string;
  sent: string;
  topic(name: string): string;
  partition(index: number): string;
  reader(name: string): string;
  asSent: string;
  /** Some record came before an earlier one, though never before one with its own key. */
  mergedOtherwise: string;
  keyOrderBroken: string;
  overtook: string;
}
