import type { Experiment } from '@offset-zero/sim';

/** The files of content/playground, in the order in which they are offered. A newcomer gets the first. */
export const PRESETS = [
  'three-racks',
  'leader-only',
  'shared-rack',
  'nine-brokers',
  'groups',
  'quorum',
  'transactions',
  'empty',
] as const;

export type PresetName = (typeof PRESETS)[number];
export type Presets = Record<PresetName, Experiment>;

/** A starting point is first shown with a few records in its logs, and none on the way. */
export const PRESET_START_MS = 11_500;
