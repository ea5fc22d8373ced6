import type { SignRule } from '@offset-zero/sim';

export interface KeysMessages {
  partitionCount: string;
  partition(index: number): string;
  fewer(label: string): string;
  more(label: string): string;
  emptyKey: string;
  noKey: string;
  hasher: {
    key: string;
    examples: string;
    emoji: string;
    bytes(count: number): string;
    noBytes: string;
    moreCharacters(count: number): string;
    tooLong(limit: number): string;
    hash(algorithm: string): string;
    sign: Record<SignRule, string>;
    remainder: string;
    unhashed: Record<'sticky' | 'random', string>;
    noFixedPartition: string;
    agree: string;
    disagree: string;
  };
  skew: {
    sample: string;
    samples: Record<'orders' | 'countries' | 'sellers', string>;
    own: string;
    client: string;
    list(limit: number): string;
    tooManyKeys(limit: number): string;
    tooManyCharacters(limit: number): string;
    empty: string;
    totals(records: number, keys: number): string;
    skew(times: number): string;
    idle(count: number): string;
    blankLines(count: number): string;
    padded(count: number): string;
    evenShare: string;
    heaviestKey: string;
    hotKeys: string;
    hotKey(percent: number, partition: number): string;
    moreHotKeys(count: number): string;
  };
  moves: {
    before: string;
    after: string;
    stays: string;
    moves: string;
    share(percent: number, keys: number): string;
    same: string;
    cannotShrink: string;
  };
  sticky: {
    key: string;
    again: string;
    axis: string;
    stay(first: number, last: number, partition: number): string;
    summary(sent: number, switches: number): string;
  };
  overtaking: {
    scenario: string;
    scenarios: Record<string, string>;
    notYet: string;
    read: string;
    readOrder: string;
    inOrder: string;
    overtaken: string;
  };
}
