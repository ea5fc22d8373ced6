import { coursePlan, coursePlanNames } from '../workshop/plan/course.ts';
import type { Plan } from '../workshop/plan/types.ts';

let resolved: Plan[] | undefined;

/** The course's plans, shortest first. A broken one throws, which stops the build. */
export function coursePlans(): Plan[] {
  // The dev server must see an edited plan.
  if (!resolved || import.meta.env.DEV) {
    resolved = coursePlanNames()
      .map((name) => coursePlan(name))
      .sort((a, b) => a.minutes - b.minutes);
  }
  return resolved;
}
