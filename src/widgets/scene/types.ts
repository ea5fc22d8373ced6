import type { Experiment, SettingValue } from '@offset-zero/sim';
import type { ActionKind } from '../kit/offers.ts';
import type { Cut } from '../player/playback.ts';
import type { Extra } from '../stage/extras.ts';
import type { ViewName } from './view-names.ts';

/**
 * A scene is an experiment with direction, as plain data. `Text` is a line in one language for a lesson, and in both for
 * a workshop. The optional fields are those that a room's stored plan may lack.
 */
export type Scene<Text> = RunScene<Text> | CompareScene<Text>;

/** A moment at which a run pauses. */
export interface Stop<Text> {
  name: string;
  atMs: number;
  /** Shown while the run rests here. May be empty. */
  caption: Text;
  /** The parts of the picture that stay lit, such as `broker:1`. */
  focus?: string[];
}

export interface Direction<Text> {
  /** The experiment's name. */
  name: string;
  title: Text;
  /** Shown before the first stop: what to watch for. May be empty. */
  lead: Text;
  view?: ViewName;
  show: Extra[];
  /** The moment first shown; null is before anything has happened. */
  startMs: number | null;
  /** In order of time. Never empty. */
  stops: Stop<Text>[];
  cuts?: Cut[];
}

export interface RunScene<Text> extends Direction<Text> {
  type: 'run';
  experiment: Experiment;
  settings: Record<string, SettingValue[]>;
  actions: ActionKind[];
  /** What to try with those controls. Empty for a run that is only shown. */
  task: Text;
}

/** Variants of one experiment on one clock. */
export interface CompareScene<Text> extends Direction<Text> {
  type: 'compare';
  runs: { label: string; experiment: Experiment }[];
  /** The author's words in place of the runs' labels. */
  labels?: Text[];
}

export const SCENE_LIMITS = { stops: 12, compared: 3, titleCharacters: 80, lineCharacters: 160 } as const;
