import { useStore } from '@nanostores/preact';
import { BEFORE_START_MS, type Experiment, type SharedRun, Timeline } from '@offset-zero/sim';
import { atom } from 'nanostores';
import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { Language } from '../../i18n/language.ts';
import { Frame, type Verification } from '../kit/Frame.tsx';
import { Ledger } from '../kit/Ledger.tsx';
import { memo } from '../kit/memo.ts';
import { Transport } from '../kit/Transport.tsx';
import { Narration } from '../narration/Narration.tsx';
import { createClock } from '../player/clock.ts';
import { useHandover, usePauseOffScreen } from '../player/hooks.ts';
import { createPlayback, type Playback } from '../player/playback.ts';
import { runOf } from '../share/ShareBar.tsx';
import type { Extra } from '../stage/extras.ts';
import { Stage } from '../stage/Stage.tsx';
import './comparison.css';

export interface ComparisonProps {
  lang: Language;
  id: string;
  name: string;
  title?: string;
  runs: { label: string; experiment: Experiment }[];
  show?: readonly Extra[];
  verification: Verification | null;
}

/** Several runs on one clock. */
export function Comparison({ lang, id, name, title, runs, show, verification }: ComparisonProps): JSX.Element {
  const { clock, lanes } = useMemo(() => {
    const timelines = runs.map(({ experiment }) => new Timeline(experiment));
    const shared = createClock(atom(timelines));
    return { clock: shared, lanes: timelines.map((timeline) => createPlayback(shared, atom(timeline))) };
  }, [runs]);
  const isPlaying = useStore(clock.$playing);
  const root = useRef<HTMLDivElement>(null);
  usePauseOffScreen(root, clock);
  useHandover(id, () => clock.$atMs.get(), clock.seek);
  const reset = (): void => {
    clock.seek(BEFORE_START_MS);
    clock.$seenMs.set(BEFORE_START_MS);
  };
  const shownRuns = (): SharedRun => ({
    ...runOf(lanes[0] as Playback),
    branches: runs.slice(1).map(({ experiment }) => experiment),
  });
  return (
    <Frame lang={lang} title={title} name={name} verification={verification} run={shownRuns}>
      <div class="oz-comparison" ref={root} data-playing={String(isPlaying)}>
        <div class="oz-lanes" style={{ '--lanes': lanes.length }}>
          {lanes.map((lane, index) => (
            <Lane key={index} player={lane} label={runs[index]?.label ?? ''} show={show} />
          ))}
        </div>
        <Transport clock={clock} onReset={reset} />
      </div>
    </Frame>
  );
}

interface LaneProps {
  player: Playback;
  label: string;
  show?: readonly Extra[];
}

const Lane = memo(({ player, label, show }: LaneProps): JSX.Element => {
  const view = useStore(player.$view);
  return (
    <div class="oz-lane" data-label={label}>
      <code class="oz-lane-label">{label}</code>
      <Stage player={player} view={view} show={show} />
      <Ledger ledger={view.ledger} total={player.$timeline.get().result.ledger.length} />
      <Narration player={player} />
    </div>
  );
});
