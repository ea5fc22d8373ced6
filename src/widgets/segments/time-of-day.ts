export const MINUTE_MS = 60_000;
const NOON_MS = 12 * 60 * MINUTE_MS;

/** A run has no date, so its start is drawn as noon. */
export function timeOfDay(timestampMs: number): string {
  return new Date(NOON_MS + timestampMs).toISOString().slice(11, 16);
}
