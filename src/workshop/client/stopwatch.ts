import type { Span, Timing } from '../protocol/timing.ts';

/** A device's two clocks at one moment. The steady one starts anew with each page. */
export interface Reading extends Span {
  page: number;
}

/** The server's time in a message, and this device's clocks when it came. */
export interface Heard {
  atMs: number;
  reading: Reading;
}

/** What a waiting letter remembers of when it was written. */
export interface Tap extends Omit<Timing, 'after'> {
  reading: Reading;
}

const PAGE = Math.random();

export function readClocks(): Reading {
  return { page: PAGE, steadyMs: performance.now(), wallMs: Date.now() };
}

function spanBetween(from: Reading, to: Reading): Span {
  return {
    steadyMs: from.page === to.page ? Math.floor(to.steadyMs - from.steadyMs) : 0,
    wallMs: to.wallMs - from.wallMs,
  };
}

export function tapAt(reading: Reading, heard: Heard): Tap {
  return { heardAtMs: heard.atMs, before: spanBetween(heard.reading, reading), reading };
}

export function timingAt(now: Reading, { reading, ...tap }: Tap): Timing {
  return { ...tap, after: spanBetween(reading, now) };
}
