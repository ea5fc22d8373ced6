import { useStore } from '@nanostores/preact';
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { useLanguage, useMessages } from '../../i18n/context.ts';
import { controlMessages } from '../../i18n/controls/index.ts';
import { Button } from '../kit/Button.tsx';
import { ActionGroup, SettingSwitches, type StageProps } from '../kit/Controls.tsx';
import { Frame } from '../kit/Frame.tsx';
import { Tally } from '../kit/Ledger.tsx';
import { Transport } from '../kit/Transport.tsx';
import type { ToolProps } from '../kit/tool-props.ts';
import { factSentence } from '../narration/sentence.ts';
import { prefersReducedMotion } from '../player/clock.ts';
import { useHandover, usePauseOffScreen } from '../player/hooks.ts';
import { type Player, type RunState, usePlayer } from '../player/player.ts';
import { storyOf } from '../player/story.ts';
import { toneOf } from '../player/tone.ts';
import { Panels } from '../run/Panels.tsx';
import { runOf } from '../share/ShareBar.tsx';
import { Stage } from '../stage/Stage.tsx';
import './home-cluster.css';

const SWITCHES = { acks: [1, 'all'] };

/** A cluster that is already running when the page opens. The picture and the controls fit a phone's first screen. */
export function HomeCluster({
  lang,
  id,
  name,
  experiment,
  verification,
  startMs,
}: ToolProps & { startMs: number }): JSX.Element {
  const player = usePlayer(experiment, { startMs, longestMs: Number.POSITIVE_INFINITY });
  const view = useStore(player.$view);
  const timeline = useStore(player.$timeline);
  const isChanged = useStore(player.$isChanged);
  const isPlaying = useStore(player.$playing);
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => {
    player.$speed.set(2);
    if (!prefersReducedMotion()) player.play();
  }, [player]);
  useHandover<RunState>(id, player.save, player.restore);
  usePauseOffScreen(root, player);
  return (
    <Frame
      lang={lang}
      name={name}
      verification={verification}
      isChanged={isChanged}
      run={() => runOf(player)}
      class="oz-home-cluster"
    >
      <div class="oz-run" ref={root} data-playing={String(isPlaying)} data-at-ms={view.atMs}>
        <Stage player={player} view={view} />
        <Headline player={player} />
        <div class="oz-controls">
          <ActionGroup kind="kill" player={player} view={view} />
          <ActionGroup kind="isolate" player={player} view={view} />
          <SettingSwitches player={player} settings={SWITCHES} />
          <MendButton player={player} view={view} />
        </div>
        <Transport clock={player} onReset={player.reset} actions={timeline.experiment.actions} />
        <Panels player={player} />
      </div>
    </Frame>
  );
}

function MendButton({ player, view }: StageProps): JSX.Element {
  const down = view.brokers.filter(({ status }) => status === 'down').map(({ id }) => id);
  const isBroken = down.length > 0 || view.brokers.some(({ isolated }) => isolated);
  return (
    <Button
      data-action="mend"
      isOff={!isBroken}
      onClick={() => player.act({ type: 'heal', target: 'all' }, { type: 'start', brokers: down })}
    >
      {useMessages(controlMessages).mendAll}
    </Button>
  );
}

/** An invitation until something has gone wrong, and then the latest thing that has, or that mended it. */
function Headline({ player }: { player: Player }): JSX.Element {
  const lang = useLanguage();
  const messages = useMessages(controlMessages);
  const timeline = useStore(player.$timeline);
  const { factCount, ledger } = useStore(player.$view);
  const news = useMemo(
    () => storyOf(timeline, false).filter((fact) => toneOf(fact) !== 'plain' && fact.type !== 'send-acked'),
    [timeline],
  );
  const latest = news.findLast((fact) => fact.id < factCount);
  return (
    <p class="oz-headline" data-tone={latest ? toneOf(latest) : undefined}>
      <Tally ledger={ledger} /> {latest ? factSentence(lang, latest, timeline) : messages.invitation}
    </p>
  );
}
