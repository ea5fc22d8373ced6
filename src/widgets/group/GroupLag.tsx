import { useStore } from '@nanostores/preact';
import type { FactType } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { groupMessages } from '../../i18n/group/index.ts';
import { kitMessages } from '../../i18n/kit/index.ts';
import { SettingSwitches } from '../kit/Controls.tsx';
import { Frame } from '../kit/Frame.tsx';
import { IconButton } from '../kit/Icon.tsx';
import type { LabProps } from '../kit/Lab.tsx';
import { Tally } from '../kit/Ledger.tsx';
import { FactLine } from '../narration/FactLine.tsx';
import { factSentence } from '../narration/sentence.ts';
import { useHandover, usePauseOffScreen } from '../player/hooks.ts';
import { usePlayer } from '../player/player.ts';
import { Transport } from '../player/Transport.tsx';
import { runOf } from '../share/ShareBar.tsx';
import { GroupStage } from './GroupStage.tsx';
import { LagPlot } from './LagPlot.tsx';
import { MemberButtons } from './MemberButtons.tsx';

/** Under load, a line for each record would bury the few events that shape the plot. */
const TOLD: readonly FactType[] = [
  'consumer-joined',
  'consumer-left',
  'consumer-crashed',
  'rebalance-started',
  'partitions-assigned',
];
const LINES = 3;

/** A group under steady load, with its lag over time. */
export function GroupLag(props: LabProps): JSX.Element {
  const { lang, id, name, title, experiment, startMs, verification, settings = {} } = props;
  const player = usePlayer(experiment, { startMs, longestMs: 60_000 });
  const view = useStore(player.$view);
  const timeline = useStore(player.$timeline);
  const isChanged = useStore(player.$isChanged);
  const isPlaying = useStore(player.$playing);
  const refusal = useStore(player.$refusal);
  const root = useRef<HTMLDivElement>(null);
  useHandover(id, player.save, player.restore);
  usePauseOffScreen(root, player);
  const told = useMemo(() => timeline.facts.filter((fact) => TOLD.includes(fact.type)), [timeline]);
  const lines = told.filter((fact) => fact.id < view.factCount).slice(-LINES);
  const latest = lines.at(-1);
  const { actions } = timeline.experiment;
  return (
    <Frame
      lang={lang}
      title={title}
      name={name}
      verification={verification}
      isChanged={isChanged}
      run={() => runOf(player)}
    >
      <div class="oz-run" ref={root} data-playing={String(isPlaying)} data-at-ms={view.atMs}>
        <div class="oz-group-lag">
          <GroupStage player={player} view={view} />
          {view.groups[0] && <LagPlot timeline={timeline} group={view.groups[0]} atMs={view.atMs} />}
        </div>
        <div class="oz-controls">
          <MemberButtons player={player} view={view} />
          <SettingSwitches player={player} settings={settings} />
          {refusal && (
            <p class="oz-refusal" role="alert">
              {kitMessages[lang].refusals[refusal]}
            </p>
          )}
        </div>
        <Transport clock={player} onReset={player.reset} actions={actions}>
          <IconButton icon="undo" label={kitMessages[lang].undo} isOff={actions.length === 0} onClick={player.undo} />
        </Transport>
        <div class="oz-panel oz-group-events">
          <div class="oz-panel-head">
            <strong>{groupMessages[lang].events}</strong>
            <Tally ledger={view.ledger} />
          </div>
          <ol>
            {lines.map((fact) => (
              <li key={fact.id}>
                <FactLine fact={fact} timeline={timeline} onGo={player.seek} />
              </li>
            ))}
          </ol>
          <p class="oz-hidden" role="status">
            {latest && factSentence(lang, latest, timeline)}
          </p>
        </div>
      </div>
    </Frame>
  );
}
