type StepColumn = 'step' | 'id' | 'title' | 'kind' | 'format';
type PersonColumn = 'seat' | 'name' | 'lang';
type VoteColumn = 'round' | 'answer' | 'correct' | 'late' | 'at' | 'firstVote' | 'secondVote' | 'feedback';
type EffortColumn = 'attempts' | 'hints' | 'moves' | 'par';
export type Column = StepColumn | PersonColumn | VoteColumn | EffortColumn;

/** The words in a room's exports. */
export interface ResultMessages {
  columns: Record<Column, string>;
  /** What a row of a sheet is. */
  kinds: Record<'question' | 'challenge' | 'answered' | 'right' | 'answer' | 'misconception', string>;
  extra(item: string): string;
  missing(item: string): string;
  /** `put` was placed ahead of `passed`, which really comes first. */
  misplaced(put: string, passed: string): string;
  otherNumber: string;
}
