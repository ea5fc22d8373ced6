import { useStore } from '@nanostores/preact';
import type { TimedAction } from '@offset-zero/sim';
import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { useLanguage, useMessages } from '../../i18n/context.ts';
import { formatNumber } from '../../i18n/format.ts';
import { kitMessages } from '../../i18n/kit/index.ts';
import type { Clock } from '../player/clock.ts';
import { clockText } from '../player/clock-text.ts';
import type { Player } from '../player/player.ts';
import { endOf, runTimeOf, screenTimeOf } from '../player/reel.ts';
import { Button } from './Button.tsx';
import { Icon } from './Icon.tsx';
import { memo } from './memo.ts';
import './transport.css';

const SPEEDS = [1, 2, 4, 0.5];
const SCRUB_STEPS = 1000;

export interface TransportProps {
  clock: Clock;
  onReset(): void;
  /** Marked on the scrubber. */
  actions?: readonly TimedAction[];
  children?: ComponentChildren;
}

export function Transport({ clock, onReset, actions = [], children }: TransportProps): JSX.Element {
  const lang = useLanguage();
  const messages = useMessages(kitMessages);
  const isPlaying = useStore(clock.$playing);
  const speed = useStore(clock.$speed);
  const speedText = `${formatNumber(lang, speed)}×`;
  return (
    <div class="oz-transport">
      <Button icon="back" label={messages.stepBack} onClick={clock.stepBack} />
      <button
        type="button"
        class="oz-button oz-primary oz-play"
        data-control="play"
        aria-label={isPlaying ? messages.pause : messages.play}
        onClick={isPlaying ? clock.pause : clock.play}
      >
        <Icon name={isPlaying ? 'pause' : 'play'} />
        <span>{isPlaying ? messages.pause : messages.play}</span>
      </button>
      <Button icon="forward" label={messages.stepForward} onClick={clock.stepForward} />
      <Scrubber clock={clock} actions={actions} />
      <button
        type="button"
        class="oz-button oz-icon-button oz-speed"
        aria-label={messages.speed(speedText)}
        onClick={() => clock.$speed.set(SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length] ?? 1)}
      >
        {speedText}
      </button>
      {children}
      <Button icon="reset" label={messages.reset} onClick={onReset} />
    </div>
  );
}

/** The transport of a run that the learner can change. `canAct` shows the undo button before there is anything to undo. */
export const PlayerTransport = memo(({ player, canAct = false }: { player: Player; canAct?: boolean }): JSX.Element => {
  const messages = useMessages(kitMessages);
  const { actions } = useStore(player.$timeline).experiment;
  const canUndo = useStore(player.$canUndo);
  // Once it has appeared, the undo button stays: going with the last action, it would take the keyboard's focus along.
  const hasUndo = useRef(false);
  hasUndo.current ||= canAct || canUndo;
  return (
    <Transport clock={player} onReset={player.reset} actions={actions}>
      {hasUndo.current && <Button icon="undo" label={messages.undo} isOff={!canUndo} onClick={player.undo} />}
    </Transport>
  );
});

const Scrubber = memo(({ clock, actions }: { clock: Clock; actions: readonly TimedAction[] }): JSX.Element => {
  const lang = useLanguage();
  const messages = useMessages(kitMessages);
  const reel = useStore(clock.$reel);
  const atMs = useStore(clock.$atMs);
  const lengthMs = screenTimeOf(reel, endOf(reel)) || 1;
  const shareAt = (ms: number): number => screenTimeOf(reel, ms) / lengthMs;
  const scrub = (step: number): void =>
    clock.seek(step >= SCRUB_STEPS ? endOf(reel) : runTimeOf(reel, (step / SCRUB_STEPS) * lengthMs));
  // A thousandth of the track is too fine for a key press; the arrows go from event to event.
  const onKeyDown = (event: KeyboardEvent): void => {
    const move = { ArrowLeft: clock.stepBack, ArrowRight: clock.stepForward }[event.key];
    if (!move) return;
    event.preventDefault();
    move();
  };
  return (
    <div class="oz-scrubber" style={{ '--share': shareAt(atMs) }}>
      <div class="oz-track">
        {actions.map((action, index) => (
          <i key={index} style={{ '--share': shareAt(action.atMs) }} />
        ))}
        <input
          type="range"
          min={0}
          max={SCRUB_STEPS}
          value={Math.round(shareAt(atMs) * SCRUB_STEPS)}
          aria-label={messages.moment}
          aria-valuetext={clockText(lang, atMs)}
          onInput={(event) => scrub(event.currentTarget.valueAsNumber)}
          onKeyDown={onKeyDown}
        />
      </div>
      <span class="oz-clock" aria-hidden="true">
        {clockText(lang, atMs)}
      </span>
    </div>
  );
});
