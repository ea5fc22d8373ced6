import { useStore } from '@nanostores/preact';
import type { Timeline } from '@offset-zero/sim';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { LanguageContext, useLanguage } from '../../../i18n/context.ts';
import { Tally } from '../../../widgets/kit/Ledger.tsx';
import type { Playback } from '../../../widgets/player/playback.ts';
import { Picture as SharedPicture, type PictureProps as SharedPictureProps } from '../../../widgets/scene/Picture.tsx';
import type { ViewName } from '../../../widgets/scene/view-names.ts';
import { useView } from '../../../widgets/scene/views.ts';
import { windowOf } from '../../../widgets/stage/Partition.tsx';
import { useLanguages } from '../../slides/InLanguages.tsx';
import type { StepRuns } from '../../slides/scene.ts';
import { Fit, type Layout } from './Fit.tsx';
import './picture.css';
import './consumer-views.css';

/** A longer log is folded: fitting it all would leave none of it readable. */
const MOST_COLUMNS = 16;
const MOST_ACROSS = 6;
const SAMPLES = 16;
const SHAPES = ['beside', 'above', 'beside tight', 'above tight', 'beside flat', 'above flat'];
/** These hide records, and then words, so that the rest can be read. */
const FOLDED_SHAPES = ['beside folded', 'above folded', 'beside flat folded', 'above flat folded'];
const SLIM_SHAPES = ['beside flat folded slim', 'above flat folded slim'];
/** Scales below which each kind of shape is tried. A cluster of few replicas is drawn for its records, and keeps them longer. */
const TRIED_BELOW = { any: 1.35, folded: 0.85, foldedIfCrowded: 1.1, slim: 0.9, wide: 1.6 };
const MOST_UNCROWDED_REPLICAS = 6;
/** consumer-views.css rearranges these, where a lesson's own arrangement comes out small. */
const CONSUMER_VIEWS: readonly ViewName[] = ['bookmarks', 'bookmarks-by-hand', 'lag', 'rewind', 'group'];
const WIDE_SHAPES = ['wide beside', 'wide above'];

interface Room {
  style: Record<string, string | number>;
  /** picture.css says what each word does. */
  layouts: Layout[];
  consumerLayouts: Layout[];
  isCrowded: boolean;
}

/** The room that the run will need at its fullest, so that the picture keeps one size while it plays. */
function roomFor(timelines: readonly Timeline[], beatsMs: readonly number[]): Room {
  const momentOf = (sample: number): number => beatsMs.at(-1 - Math.floor((beatsMs.length * sample) / SAMPLES)) ?? 0;
  const views = timelines.flatMap((timeline) =>
    Array.from({ length: SAMPLES }, (_, sample) => timeline.viewAt(momentOf(sample))),
  );
  const columns = views.flatMap((view) => view.partitions).map((partition) => windowOf(partition).columns);
  const count = Math.min(MOST_ACROSS, Math.max(1, ...views.map((view) => view.partitions.length)));
  const grids = Array.from({ length: count }, (_, index) => `across-${index + 1}`);
  const isCrowded = views.some(
    (view) => view.partitions.flatMap(({ replicas }) => replicas).length > MOST_UNCROWDED_REPLICAS,
  );
  const tried = (shapes: readonly string[], below: number): Layout[] =>
    shapes.flatMap((shape) => grids.map((grid) => ({ name: `${shape} ${grid}`, below })));
  return {
    isCrowded,
    style: {
      '--most-columns': Math.min(MOST_COLUMNS, Math.max(1, ...columns)),
      '--lanes': timelines.length,
    },
    layouts: [
      ...tried(SHAPES, TRIED_BELOW.any),
      ...tried(FOLDED_SHAPES, isCrowded ? TRIED_BELOW.foldedIfCrowded : TRIED_BELOW.folded),
      ...tried(SLIM_SHAPES, TRIED_BELOW.slim),
    ],
    consumerLayouts: [{ name: '', below: Infinity }, ...tried(WIDE_SHAPES, TRIED_BELOW.wide)],
  };
}

/** How many records were lost, repeated and so on, in each language. */
export function Surprises({ lane }: { lane: Playback }): JSX.Element {
  const { ledger } = useStore(lane.$view);
  return (
    <span class="oz-screen-surprises">
      {useLanguages().map((lang) => (
        <LanguageContext.Provider key={lang} value={lang}>
          <span lang={lang}>
            <Tally ledger={ledger} />
          </span>
        </LanguageContext.Provider>
      ))}
    </span>
  );
}

interface LaneProps extends Pick<SharedPictureProps, 'show' | 'focus'> {
  lane: Playback;
  label: ComponentChildren;
}

function Lane({ lane, label, ...direction }: LaneProps): JSX.Element {
  return (
    <div class="oz-screen-lane">
      {label !== undefined && (
        <div class="oz-screen-label">
          <strong>{label}</strong>
          <Surprises lane={lane} />
        </div>
      )}
      <SharedPicture lanes={[lane]} {...direction} />
    </div>
  );
}

export interface PictureProps extends Omit<SharedPictureProps, 'lanes'> {
  scene: StepRuns;
  /** The picture is sized for the run up to this moment. A log that grows further is folded. */
  untilMs?: number;
}

/** A lesson's picture, as large as it goes. The general stage and the consumers' views are tried in several arrangements. */
export function Picture({
  scene: { clock, lanes },
  view = 'stage',
  labels,
  untilMs = Infinity,
  ...direction
}: PictureProps): JSX.Element {
  const isLoaded = useView(view) !== undefined;
  const lang = useLanguage();
  const reel = useStore(clock.$reel);
  const timelines = lanes.map((lane) => lane.$timeline.get());
  const room = useMemo(
    () =>
      roomFor(
        timelines,
        reel.beatsMs.filter((atMs) => atMs <= untilMs),
      ),
    [reel, lang, untilMs, isLoaded],
  );
  if (view !== 'stage') {
    return (
      <Fit
        most={2}
        class="oz-screen-picture"
        style={room.style}
        layouts={CONSUMER_VIEWS.includes(view) ? room.consumerLayouts : []}
        steadyFor={room}
      >
        <SharedPicture view={view} lanes={lanes} labels={labels} {...direction} />
      </Fit>
    );
  }
  return (
    <Fit most={2} class="oz-screen-picture" style={room.style} layouts={room.layouts} steadyFor={room}>
      <div class="oz-screen-lanes" data-crowded={room.isCrowded ? '' : undefined}>
        {lanes.map((lane, index) => (
          <Lane key={index} lane={lane} label={labels?.[index]} {...direction} />
        ))}
      </div>
    </Fit>
  );
}
