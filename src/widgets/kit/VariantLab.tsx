import { useStore } from '@nanostores/preact';
import { BEFORE_START_MS, type Experiment } from '@offset-zero/sim';
import { atom } from 'nanostores';
import type { ComponentChildren, ComponentType, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { useHandover } from '../player/hooks.ts';
import { usePlayer } from '../player/player.ts';
import { runOf } from '../share/ShareBar.tsx';
import { Choice } from './Choice.tsx';
import { Frame } from './Frame.tsx';
import type { LabProps, StageProps } from './Lab.tsx';
import { RunView, type RunViewProps } from './RunView.tsx';
import './variant-lab.css';

export interface VariantLabProps extends LabProps {
  /** By variant name, with `default` for the file as written. */
  variants: Record<string, Experiment>;
}

interface Parts extends Pick<RunViewProps, 'hasLedger'> {
  stage: ComponentType<StageProps>;
  label: string;
  text(variant: string, experiment: Experiment): ComponentChildren;
  /** Given, it names a button that runs the same steps under the next seed. */
  reseedLabel?: string;
  /** After a switch, shows the end of the run at once instead of playing it. */
  skipsToEnd?: boolean;
  longestMs?: number;
}

interface Picked {
  variant: string;
  reseeds: number;
}

/** A `Lab` with a switch between runs that differ in more than a setting. */
export function VariantLab(props: VariantLabProps & Parts): JSX.Element {
  const { lang, id, name, title, verification, variants, text, reseedLabel, longestMs } = props;
  const player = usePlayer(props.experiment, { longestMs });
  const isChanged = useStore(player.$isChanged);
  const $pick = useMemo(() => atom<Picked>({ variant: 'default', reseeds: 0 }), []);
  const pick = useStore($pick);
  const load = (next: Picked): void => {
    const experiment = variants[next.variant] as Experiment;
    player.load({ ...experiment, seed: experiment.seed + next.reseeds });
    $pick.set(next);
  };
  const choose = (next: Picked): void => {
    const changes = player.$changes.get();
    load(next);
    player.restore({ changes, actions: [], atMs: props.skipsToEnd ? Number.POSITIVE_INFINITY : BEFORE_START_MS });
    if (!props.skipsToEnd) player.play();
  };
  useHandover(
    id,
    () => ({ pick: $pick.get(), run: player.save() }),
    (saved) => {
      load(saved.pick);
      player.restore(saved.run);
    },
  );
  return (
    <Frame
      lang={lang}
      title={title}
      name={name}
      verification={verification}
      isChanged={isChanged}
      run={() => runOf(player)}
    >
      <div class="oz-controls oz-variants">
        <Choice
          label={props.label}
          options={Object.keys(variants)}
          value={pick.variant}
          text={(variant) => text(variant, variants[variant] as Experiment)}
          onChange={(variant) => choose({ ...pick, variant })}
        />
        {reseedLabel && (
          <button type="button" class="oz-button" onClick={() => choose({ ...pick, reseeds: pick.reseeds + 1 })}>
            {reseedLabel}
          </button>
        )}
      </div>
      <RunView player={player} stage={props.stage} settings={props.settings} hasLedger={props.hasLedger} />
    </Frame>
  );
}
