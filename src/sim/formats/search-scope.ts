/** From the mildest to the most destructive, which is the order in which they are tried. */
export const FAULT_KINDS = ['drop-response', 'stop', 'kill', 'cut', 'isolate', 'power-off', 'wipe'] as const;
export type FaultKind = (typeof FAULT_KINDS)[number];

export const HARMS = ['loss', 'duplicate', 'reorder', 'outage'] as const;
export type Harm = (typeof HARMS)[number];

export interface SearchScope {
  /** The most faults in one schedule. */
  faults: number;
  /** Failing writes count as a harm only up to this many faults: enough of them stop any cluster. */
  outageFaults: number;
  kinds: readonly FaultKind[];
  harms: readonly Harm[];
  /** The work limit. A search that reaches it ends as `stopped`. */
  schedules: number;
}
