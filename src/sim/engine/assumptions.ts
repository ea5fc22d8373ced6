import { LIMITS } from './experiment/limits.ts';
import { LATENCY_SPREAD_MS, LEAST_LATENCY_MS } from './kernel/network.ts';
import { FETCH_MAX_BYTES, WRITEBACK_MS } from './log/log.ts';
import { JOIN_MS } from './nodes/coordinator/rebalance.ts';
import { BOOT_MS, SHUTDOWN_MS } from './protocol/process.ts';

/** What the engine fixes and a real cluster doesn't. Each name ends in its unit. */
export const ASSUMPTIONS = {
  fastestLinkMs: LEAST_LATENCY_MS,
  slowestLinkMs: LEAST_LATENCY_MS + LATENCY_SPREAD_MS - 1,
  longestAddedDelayMs: LIMITS.linkDelayMs,
  brokerBootMs: BOOT_MS,
  brokerShutdownMs: SHUTDOWN_MS,
  pageWriteBackMs: WRITEBACK_MS,
  groupJoinMs: JOIN_MS,
  largestFetchBytes: FETCH_MAX_BYTES,
} as const;
