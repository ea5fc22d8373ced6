import type { ImportCause, ImportRemark, InputKind, UsedSetting } from '@offset-zero/sim';

export interface ImportMessages {
  intro: string;
  privacy: string;
  /** What each kind of input gives the picture. */
  gives: Record<InputKind, string>;
  kinds: Record<InputKind, string>;
  paste: string;
  /** The name of pasted text as a source. */
  pasted: string;
  pick: string;
  orDrop: string;
  example: string;
  clear: string;
  remove(file: string): string;
  unreadable(file: string): string;
  place(file: string, line: number | undefined): string;
  reading: string;
  refused: string;
  cause(cause: ImportCause): string;
  remark(remark: ImportRemark): string;
  summary(brokers: number, topics: number, partitions: number, producers: number): string;
  read: string;
  warnings: string;
  assumptions: string;
  used: string;
  levels: Record<UsedSetting['level'], string>;
  unmodelled: string;
  unmodelledHint: string;
  more(count: number): string;
  shapes: {
    title: string;
    hint(brokers: number, partitions: number): string;
    factor(factor: number): string;
    /** Null if a rack is unknown. */
    racks(spread: readonly number[] | null): string;
    count(partitions: number, topics: number): string;
    internal: string;
    showMore: string;
    noneChosen: string;
    tooMany(brokers: number, partitions: number): string;
  };
  open: string;
}
