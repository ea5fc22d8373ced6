import type { FactOf, FactType } from '@offset-zero/sim';

export type Erasure = 'power-off' | 'wipe';

/** The records that a fact is about: all their names, or the first and the last of many. */
export interface RecordNames {
  count: number;
  names: string[];
  isRange: boolean;
}

export type Sentence<Type extends FactType> = (
  fact: FactOf<Type>,
  records: RecordNames,
  isReplicated: boolean,
  erasure?: Erasure,
) => string;

export type Sentences = { [Type in FactType]: Sentence<Type> };
