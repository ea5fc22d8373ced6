import type { CourseCause, PlanLimit } from '@offset-zero/sim';
import { SCENE_LIMITS } from '../../widgets/scene/types.ts';

/** Past these, a plan is refused. The lengths keep a slide readable from the back of a room. */
export const PLAN_LIMITS = {
  files: 100,
  fileCharacters: 200_000,
  steps: 200,
  stepMinutes: 240,
  titleCharacters: SCENE_LIMITS.titleCharacters,
  points: 5,
  lineCharacters: SCENE_LIMITS.lineCharacters,
  codeLines: 12,
  codeLineCharacters: 90,
  noteCharacters: 4000,
  stops: SCENE_LIMITS.stops,
  pollOptions: 6,
  timelineEvents: 8,
  timeCharacters: 20,
  pictureBytes: 2_000_000,
  /** A talk without a server lies in a browser's storage, which holds about five million characters. */
  allPictureBytes: 3_000_000,
  /** Every phone in the room plays each run. */
  runEvents: 200_000,
  resolvedCharacters: 2_000_000,
} as const;

export function pastLimit(limit: PlanLimit): CourseCause {
  return { code: 'past-limit', limit, most: PLAN_LIMITS[limit] };
}
