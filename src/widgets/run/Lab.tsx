import { useStore } from '@nanostores/preact';
import type { Experiment } from '@offset-zero/sim';
import type { JSX } from 'preact';
import type { Language } from '../../i18n/language.ts';
import { Frame, type Verification } from '../kit/Frame.tsx';
import { useHandover } from '../player/hooks.ts';
import { usePlayer } from '../player/player.ts';
import { runOf } from '../share/ShareBar.tsx';
import { RunView, type RunViewProps } from './RunView.tsx';

export type { StageProps } from '../kit/Controls.tsx';

/** What the page gives a widget that plays one experiment. All of it is plain data. */
export interface LabProps extends Pick<RunViewProps, 'settings' | 'actions' | 'show'> {
  lang: Language;
  /** The same for this widget in both languages. */
  id: string;
  name: string;
  title?: string;
  experiment: Experiment;
  /** The moment first shown. */
  startMs?: number;
  verification: Verification | null;
}

export function Lab(props: LabProps & Pick<RunViewProps, 'stage' | 'controls' | 'hasLedger'>): JSX.Element {
  const { lang, id, name, title, experiment, startMs, verification, ...parts } = props;
  const player = usePlayer(experiment, { startMs });
  const isChanged = useStore(player.$isChanged);
  useHandover(id, player.save, player.restore);
  return (
    <Frame
      lang={lang}
      title={title}
      name={name}
      verification={verification}
      isChanged={isChanged}
      run={() => runOf(player)}
    >
      <RunView player={player} {...parts} />
    </Frame>
  );
}
