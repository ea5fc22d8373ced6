import { useStore } from '@nanostores/preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { factSentence } from '../../widgets/narration/sentence.ts';
import type { Playback } from '../../widgets/player/playback.ts';
import { endOf } from '../../widgets/player/reel.ts';
import { storyOf } from '../../widgets/player/story.ts';
import { toneOf } from '../../widgets/player/tone.ts';
import type { Stop } from '../../widgets/scene/types.ts';
import type { Line, Localized, PlanStep } from '../plan/types.ts';
import type { RoomState } from '../protocol/state.ts';
import { InLanguages } from './InLanguages.tsx';
import type { StepRuns } from './scene.ts';

export interface SceneProps<Step extends PlanStep = PlanStep> {
  step: Step;
  state: RoomState;
  scene: StepRuns;
}

export function useIsChanged({ player, lanes }: StepRuns): boolean {
  useStore((lanes[0] as Playback).$timeline);
  return player?.$isChanged.get() ?? false;
}

/** The stop at which the run as written rests, if it does. */
export function useStop({ step, state, scene }: SceneProps): Stop<Localized<Line>> | undefined {
  const atMs = useStore(scene.clock.$shownMs);
  const isPlaying = useStore(scene.clock.$playing);
  if (useIsChanged(scene) || isPlaying || !('stops' in step)) return undefined;
  const endMs = endOf(scene.clock.$reel.get());
  const here = step.stops.filter((stop) => Math.min(stop.atMs, endMs) === atMs);
  return here.find((each) => each === step.stops[state.stop - 1]) ?? here[0];
}

/** The author's words for this moment. They are about the run as written, so a changed one has none. */
function useAuthorsWords(props: SceneProps): Localized<Line> | undefined {
  const { step, state, scene } = props;
  const atMs = useStore(scene.clock.$shownMs);
  const isPlaying = useStore(scene.clock.$playing);
  const isChanged = useIsChanged(scene);
  const stop = useStop(props);
  if (step.type === 'run' && state.isReleased && step.task.ko.length > 0) return step.task;
  if ((step.type !== 'run' && step.type !== 'compare') || isChanged) return undefined;
  const isAtStart = state.stop === 0 && atMs <= scene.startMs;
  // Two runs have no one latest event to tell, so what to watch for stays.
  const words = isAtStart || (isPlaying && step.type === 'compare') ? step.lead : stop?.caption;
  return words?.ko.length ? words : undefined;
}

function LatestFact({ lane }: { lane: Playback }): JSX.Element {
  const timeline = useStore(lane.$timeline);
  const atMs = useStore(lane.$shownMs);
  const story = useMemo(() => storyOf(timeline, false), [timeline]);
  const fact = story.findLast((each) => each.atMs <= atMs);
  return (
    <p class="oz-caption" data-tone={fact && toneOf(fact)}>
      {fact && <InLanguages text={(lang) => factSentence(lang, fact, timeline)} />}
    </p>
  );
}

/** What to say under the picture: the author's caption at a stop, and the run's latest event between them. */
export function Caption(props: SceneProps): JSX.Element {
  const words = useAuthorsWords(props);
  const { player } = props.scene;
  if (!words && player) return <LatestFact lane={player} />;
  return (
    <p class="oz-caption" data-authored>
      {words && <InLanguages text={(lang) => words[lang]} />}
    </p>
  );
}
