import { useStore } from '@nanostores/preact';
import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { switchedLine } from '../../../i18n/controls/addresses.ts';
import { slidesMessages } from '../../../i18n/slides/index.ts';
import { clockText } from '../../../widgets/player/clock-text.ts';
import { labelsOf } from '../../../widgets/scene/labels.tsx';
import type { Extra } from '../../../widgets/stage/extras.ts';
import type { PlanStep } from '../../plan/types.ts';
import { Caption, type SceneProps, useIsChanged, useStop } from '../../slides/Caption.tsx';
import { InLanguages, useLanguages } from '../../slides/InLanguages.tsx';
import { viewOf } from '../../slides/scene.ts';
import { Fit } from './Fit.tsx';
import { Picture, Surprises } from './Picture.tsx';
import { PictureWords } from './PictureWords.tsx';

type RunProps = SceneProps<Extract<PlanStep, { show: Extra[] }>>;

function Status({ step, state, scene, children }: RunProps & { children: ComponentChildren }): JSX.Element {
  const [lang = 'ko'] = useLanguages();
  const atMs = useStore(scene.clock.$shownMs);
  const isChanged = useIsChanged(scene) && step.type === 'run';
  const changes = isChanged ? Object.entries(state.run?.changes ?? {}) : [];
  return (
    <Fit class="oz-screen-status">
      <div>
        <code>{clockText(lang, atMs)}</code>
        {isChanged && <InLanguages isInline text={(each) => slidesMessages[each].changed} />}
        {changes.map(([address, value]) => (
          <InLanguages key={address} text={() => switchedLine(lang, address, value)} />
        ))}
        {scene.player && <Surprises lane={scene.player} />}
        {children}
      </div>
    </Fit>
  );
}

/** The picture as large as it goes, with a line of figures and a caption under it. `children` stand beside it. */
export function RunScreen(props: RunProps & { children?: ComponentChildren }): JSX.Element {
  const { step, scene, children } = props;
  const isPlaying = useStore(scene.clock.$playing);
  const atMs = useStore(scene.clock.$shownMs);
  const [lang = 'ko'] = useLanguages();
  const labels = step.type === 'compare' ? labelsOf(step, (label) => label[lang]) : undefined;
  const stop = useStop(props);
  const isChanged = useIsChanged(scene);
  const row = useRef<HTMLDivElement>(null);
  const untilMs = 'stops' in step && !isChanged ? step.stops.at(-1)?.atMs : undefined;
  return (
    <div class="oz-screen-run" data-playing={String(isPlaying)} data-at-ms={atMs}>
      <div class="oz-screen-row" ref={row}>
        {children}
        <Picture
          scene={scene}
          view={viewOf(step)}
          show={step.show}
          labels={labels}
          focus={stop?.focus}
          untilMs={untilMs}
        />
      </div>
      <Status {...props}>
        <PictureWords around={row} />
      </Status>
      <Fit class="oz-screen-caption">
        <Caption {...props} />
      </Fit>
    </div>
  );
}
