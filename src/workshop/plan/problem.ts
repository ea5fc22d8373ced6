import { nearestName } from '@offset-zero/sim';
import { FileError, type FileProblem } from '../../files/input-error.ts';
import type { PlanCause, PlanLimit, Reference } from '../../i18n/plan/causes.ts';
import { PLAN_LIMITS } from './limits.ts';

export function refuseFile(file: string, cause: PlanCause, line?: number): never {
  throw new FileError([{ file, line, path: [], cause }]);
}

export function pastLimit(limit: PlanLimit): PlanCause {
  return { code: 'past-limit', limit, most: PLAN_LIMITS[limit] };
}

/** The problems behind an error from any of the readers. Any other error is thrown on. */
export function problemsOf(error: unknown): FileProblem[] {
  if (error instanceof FileError) return error.problems;
  throw error;
}

export function unknownReference(kind: Reference, name: string, valid: readonly string[]): PlanCause {
  return {
    code: 'unknown-reference',
    kind,
    name,
    nearest: nearestName(
      name,
      valid.filter((other) => other !== name),
    ),
  };
}
