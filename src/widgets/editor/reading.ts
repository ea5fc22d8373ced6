import {
  type Experiment,
  ExperimentError,
  importCluster,
  isExperimentText,
  LIMITS,
  type Problem,
  parseExperiment,
} from '@offset-zero/sim';
import { hasSecret } from './secrets.ts';

export type Reading =
  | { kind: 'experiment'; experiment: Experiment }
  | { kind: 'problems'; problems: Problem[] }
  /** Kafka's own files. The reader's problems would quote them, passwords and all. */
  | { kind: 'importable' };

export function readText(text: string): Reading {
  try {
    return { kind: 'experiment', experiment: parseExperiment(text) };
  } catch (error) {
    const isForeign = text.length <= LIMITS.fileCharacters && !isExperimentText(text);
    if (isForeign && importCluster([{ name: '', text }]).inputs.length > 0) return { kind: 'importable' };
    if (error instanceof ExperimentError)
      return { kind: 'problems', problems: hasSecret(text) ? error.problems.map(unquoted) : error.problems };
    // Brackets nested too deeply for the stack.
    if (!(error instanceof RangeError)) throw error;
    return { kind: 'problems', problems: [{ code: 'syntax', reason: '', detail: '', path: [] }] };
  }
}

function unquoted(problem: Problem): Problem {
  if ('found' in problem) return { ...problem, found: '"…"' };
  return 'name' in problem && hasSecret(problem.name) ? { ...problem, name: '…' } : problem;
}
