import type { Work } from './types.ts';

export function finish<Result>(work: Work<unknown, Result>): Result {
  for (let step = work.next(); ; step = work.next()) if (step.done) return step.value;
}

/** The same work, telling of its progress in other terms. */
export function* reporting<From, To, Result>(work: Work<From, Result>, tell: (progress: From) => To): Work<To, Result> {
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return step.value;
    yield tell(step.value);
  }
}
