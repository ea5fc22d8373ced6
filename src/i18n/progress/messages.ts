export interface ProgressMessages {
  solvedOf(solved: number, total: number): string;
  states: Record<'first-try' | 'with-help' | 'after-mistake' | 'missed' | 'untried', string>;
  unreadable(count: number): string;
  review: string;
  nothingToReview: string;
  due: string;
  dueIn(duration: string): string;
  export: string;
  import: string;
  imported(count: number): string;
  unsaved(count: number): string;
  refused(file: string, cause: string): string;
  problems: Record<'too-large' | 'not-progress' | 'newer', string>;
  damagedEntry(quiz: string): string;
}
