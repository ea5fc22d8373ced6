import type { Plan, PlanStep } from '../plan/types.ts';
import type { Desk } from './desk.ts';

export const MINUTE_MS = 60_000;

export function elapsedMs({ ranMs, sinceMs }: Desk['timer'], nowMs: number): number {
  return ranMs + (sinceMs === null ? 0 : Math.max(0, nowMs - sinceMs));
}

export interface Pace {
  /** By how many whole minutes the rest of the plan would overrun; negative is time to spare. */
  lateMinutes: number;
  /** The elapsed minutes at which this step should begin and end, for the rest to fit. */
  fromMinute: number;
  toMinute: number;
  /** Marked steps still to come that would win the time back, or all of them if they can't. */
  cuts: PlanStep[];
}

/** The smallest cut that is enough, or else the largest and so on: the fewest steps go, and little more than needed. */
function chooseCuts(candidates: readonly PlanStep[], minutes: number): PlanStep[] {
  const bySize = [...candidates].sort((a, b) => a.minutes - b.minutes);
  const cut = bySize.find((step) => step.minutes >= minutes) ?? bySize.at(-1);
  if (!cut || minutes <= 0) return [];
  const others = bySize.filter((step) => step !== cut);
  return [cut, ...chooseCuts(others, minutes - cut.minutes)];
}

/** Counts back from the plan's end, so a step that was cut or jumped over gives its minutes to the others. */
export function paceOf(plan: Plan, index: number, skipped: readonly string[], ranMs: number): Pace {
  const ahead = plan.steps.slice(index + 1).filter(({ id }) => !skipped.includes(id));
  const toMinute = ahead.reduce((left, step) => left - step.minutes, plan.minutes);
  const fromMinute = toMinute - (plan.steps[index]?.minutes ?? 0);
  const minute = ranMs / MINUTE_MS;
  const lateMinutes = Math.max(0, Math.floor(minute - toMinute)) - Math.max(0, Math.floor(fromMinute - minute));
  const marked = ahead.filter((step) => step.isCut && step.minutes > 0);
  const cuts = chooseCuts(marked, lateMinutes).sort((a, b) => a.startMinute - b.startMinute);
  return { lateMinutes, fromMinute, toMinute, cuts };
}
