import {
  BEFORE_START_MS,
  type Experiment,
  ExperimentError,
  type SettingChanges,
  type SettingValue,
  type Step,
  settingAt,
  type TimedAction,
  Timeline,
  withSettings,
} from '@offset-zero/sim';
import { atom, computed, type ReadableAtom } from 'nanostores';
import { useEffect, useMemo } from 'preact/hooks';
import { type ClockOptions, createClock } from './clock.ts';
import { type Cut, createPlayback, type Playback } from './playback.ts';
import { endOf } from './reel.ts';

/** What a learner has made of an experiment. With the experiment, it fixes the run and the place in it. */
export interface RunState {
  changes: SettingChanges;
  actions: TimedAction[];
  atMs: number;
}

export type Refusal = 'settings-conflict' | 'too-large';

/** A run that the learner can change. */
export interface Player extends Playback {
  $changes: ReadableAtom<SettingChanges>;
  /** Whether the run differs from the experiment as its author wrote it. */
  $isChanged: ReadableAtom<boolean>;
  /** Whether any of the run's actions is the learner's. */
  $canUndo: ReadableAtom<boolean>;
  /** Why the last change was not made. */
  $refusal: ReadableAtom<Refusal | null>;
  /** Does the steps at the moment shown and plays on. What the learner had done later is dropped; the script's own actions stay. */
  act(...steps: Step[]): void;
  /** Takes back the learner's last action. */
  undo(): void;
  /** Runs the same actions again under another value. */
  setSetting(address: string, value: SettingValue): void;
  reset(): void;
  /** Starts afresh with another experiment. */
  load(experiment: Experiment): void;
  save(): RunState;
  restore(state: RunState): void;
}

export interface PlayerOptions extends ClockOptions {
  cuts?: readonly Cut[] | undefined;
}

/** Keeps a change quick enough to be made on the main thread of a phone. */
const RUN_OPTIONS = { maxEvents: 300_000 };

export function createPlayer(first: Experiment, options: PlayerOptions = {}): Player {
  const { startMs = BEFORE_START_MS } = options;
  let base = first;
  const $timeline = atom(new Timeline(base, RUN_OPTIONS));
  const $changes = atom<SettingChanges>({});
  const $refusal = atom<Refusal | null>(null);
  const $isChanged = computed($timeline, ({ experiment }) => experiment !== base);
  const clock = createClock(
    computed($timeline, (timeline) => [timeline]),
    options,
  );
  const nowMs = (): number => Math.floor(clock.$atMs.get());
  const actionsNow = (): TimedAction[] => $timeline.get().experiment.actions;
  // By value, since a restored run's actions are copies.
  const isLearners = (action: TimedAction): boolean =>
    !base.actions.some((own) => JSON.stringify(own) === JSON.stringify(action));

  const replace = (build: () => Timeline, atMs: number): boolean => {
    try {
      $timeline.set(build());
    } catch (error) {
      if (!(error instanceof ExperimentError)) throw error;
      $refusal.set(error.problems[0]?.code === 'over-limit' ? 'too-large' : 'settings-conflict');
      return false;
    }
    $refusal.set(null);
    clock.$seenMs.set(BEFORE_START_MS);
    clock.seek(atMs);
    return true;
  };
  const restore = ({ changes, actions, atMs }: RunState): boolean => {
    const isOriginal = Object.keys(changes).length === 0 && JSON.stringify(actions) === JSON.stringify(base.actions);
    const build = (): Timeline =>
      new Timeline(isOriginal ? base : withSettings({ ...base, actions }, changes), RUN_OPTIONS);
    const isMade = replace(build, atMs);
    if (isMade) $changes.set(changes);
    return isMade;
  };
  const reset = (): void => {
    restore({ changes: {}, actions: base.actions, atMs: startMs });
  };

  return {
    ...createPlayback(clock, $timeline, options.cuts),
    $changes,
    $isChanged,
    $canUndo: computed($timeline, ({ experiment }) => experiment.actions.some(isLearners)),
    $refusal,
    reset,
    restore,
    save: () => ({ changes: $changes.get(), actions: actionsNow(), atMs: nowMs() }),
    act(...steps) {
      const atMs = Math.max(0, startMs, nowMs());
      const kept = actionsNow().filter((action) => action.atMs <= atMs || !isLearners(action));
      const actions = [...kept, ...steps.map((step) => ({ atMs, step }))].sort((a, b) => a.atMs - b.atMs);
      if (restore({ changes: $changes.get(), actions, atMs })) clock.playTo(Number.POSITIVE_INFINITY);
    },
    undo() {
      const last = actionsNow().findLast(isLearners);
      if (last)
        restore({
          changes: $changes.get(),
          actions: actionsNow().filter((action) => action !== last),
          atMs: Math.min(nowMs(), last.atMs),
        });
    },
    setSetting(address, value) {
      const wasOver = clock.$atMs.get() >= endOf(clock.$reel.get()) && nowMs() > startMs;
      const playsOn = wasOver || clock.$playing.get();
      const changes = { ...$changes.get(), [address]: value };
      if (String(settingAt(base, address)) === String(value)) delete changes[address];
      if (restore({ changes, actions: actionsNow(), atMs: wasOver ? startMs : nowMs() }) && playsOn) clock.play();
    },
    load(experiment) {
      base = experiment;
      reset();
    },
  };
}

/** A player that lives as long as the component, and is replaced when the experiment is. */
export function usePlayer(experiment: Experiment, options?: PlayerOptions): Player {
  const player = useMemo(() => createPlayer(experiment, options), [experiment]);
  useEffect(() => player.pause, [player]);
  return player;
}
