import type { FactOf, FactType } from '@offset-zero/sim';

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
) => string;

/** A new kind of fact is a type error here until both languages can tell it. */
export type NarrationMessages = { [Type in FactType]: Sentence<Type> };
