import type { Cause, Conflict, LinkProblem, Problem, SettingRule, TextEncoding } from '@offset-zero/sim';

export interface ProblemMessages {
  /** A whole sentence or two. */
  cause(cause: Cause): string;
  /** The line and the path, as far as they are known. */
  place(problem: Problem): string;
  /** The place, then the cause. */
  problem(problem: Problem): string;
  /** What a setting takes, as a noun phrase. */
  rule(rule: SettingRule): string;
  conflict(conflict: Conflict): string;
  link(problem: LinkProblem): string;
  encoding(line: number, encoding: TextEncoding): string;
}
