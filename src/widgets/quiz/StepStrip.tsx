import type { Step } from '@offset-zero/sim';
import type { JSX } from 'preact';
import type { Tile } from '../../i18n/quiz/strip.ts';
import { Icon, type IconName } from '../kit/Icon.tsx';
import { Rich } from '../kit/Rich.tsx';

const SIGNS: Record<Step['type'], [icon: IconName, tone?: 'fault' | 'repair']> = {
  send: ['envelope'],
  wait: ['wait'],
  mark: ['flag'],
  poll: ['bookmark'],
  consume: ['bookmark'],
  process: ['play'],
  commit: ['check'],
  pause: ['pause'],
  stall: ['wait', 'fault'],
  close: ['stop'],
  crash: ['cross', 'fault'],
  seek: ['undo'],
  'begin-transaction': ['play'],
  'commit-transaction': ['check'],
  'abort-transaction': ['undo'],
  'send-offsets': ['bookmark'],
  'crash-producer': ['cross', 'fault'],
  stop: ['stop', 'fault'],
  kill: ['cross', 'fault'],
  'power-off': ['bolt', 'fault'],
  wipe: ['bolt', 'fault'],
  start: ['play', 'repair'],
  isolate: ['cut', 'fault'],
  cut: ['cut', 'fault'],
  slow: ['wait', 'fault'],
  heal: ['link', 'repair'],
  'drop-response': ['envelope', 'fault'],
  'add-partitions': ['plus'],
  alter: ['sliders'],
  elect: ['crown'],
  reassign: ['link'],
};

/** Steps at a glance. A screen reader gets the sentences instead. */
export function StepStrip({ label, tiles }: { label: string; tiles: readonly Tile[] }): JSX.Element | null {
  if (tiles.length === 0) return null;
  return (
    <ol class="oz-quiz-strip" aria-hidden="true">
      <li class="oz-quiz-strip-label">{label}</li>
      {tiles.map(({ type, text }, index) => (
        <li key={index} data-step={type} data-tone={SIGNS[type][1]}>
          <Icon name={SIGNS[type][0]} />
          <span>
            <Rich spans={text} />
          </span>
        </li>
      ))}
    </ol>
  );
}
