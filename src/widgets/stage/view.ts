import type { ClusterView, FactType } from '@offset-zero/sim';
import type { ComponentChildren, ComponentType } from 'preact';
import type { StageProps } from '../kit/Controls.tsx';
import type { Playback } from '../player/playback.ts';
import type { Extra } from './extras.ts';

/** One run at the moment shown. */
export interface DrawnRun {
  player: Playback;
  view: ClusterView;
  show: readonly Extra[];
}

export interface Lane extends DrawnRun {
  /** Null unless runs are compared. */
  label: ComponentChildren;
}

/** A way to draw a scene: each run by itself, or all of them in one picture. It is a module `NAME.view.tsx`. */
export type View = ({ Run: ComponentType<DrawnRun> } | { Lanes: ComponentType<{ lanes: Lane[] }> }) & {
  /** What the learner may do to a single run, beside the scene's switches and actions. */
  Controls?: ComponentType<StageProps>;
  /** The only facts that caption a changed run, where the latest would be about something that is not drawn. */
  news?: readonly FactType[];
};
