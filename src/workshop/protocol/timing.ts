/** When something was done on a device, by the server's clock. The time of day on the device is never used. */

/** One span by a device's two clocks. The steady one can't be set, but stands still in sleep. The wall is the reverse. */
export interface Span {
  steadyMs: number;
  wallMs: number;
}

export interface Timing {
  /** The server's time in the last message before the tap. */
  heardAtMs: number;
  /** From that message to the tap. */
  before: Span;
  /** From the tap to this request. */
  after: Span;
}

/**
 * The tap is dated twice: forwards from the last message, which no delay on the way back can spoil, and backwards from
 * its arrival. The wall clock's spans give the date and the steady clock's bound it, so a sleep and a reset clock each
 * leave it right. Without a timing the tap is as old as its request.
 */
export function tappedAtMs(timing: Timing | undefined, arrivedAtMs: number): number {
  if (!timing) return arrivedAtMs;
  const { heardAtMs, before, after } = timing;
  const byWall = Math.min(heardAtMs + before.wallMs, arrivedAtMs - after.wallMs);
  return Math.floor(Math.min(Math.max(byWall, heardAtMs + before.steadyMs), arrivedAtMs - after.steadyMs));
}
