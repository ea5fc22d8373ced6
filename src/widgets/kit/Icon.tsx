import type { SendResult } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { memo } from './memo.ts';

const PATHS = {
  play: 'M5 3v10l8-5z',
  pause: 'M4.5 3.5h1.5v9H4.5zM10 3.5h1.5v9H10z',
  forward: 'M4 4v8l6-4zM12.5 3.5v9',
  back: 'M12 4v8L6 8zM3.5 3.5v9',
  reset: 'M3 8a5 5 0 1 0 1.6-3.7L2.7 6M2.5 2.5V6H6',
  undo: 'M5.5 3.5 2.5 6.5l3 3M3 6.5h7a3.2 3.2 0 0 1 0 6.5H7',
  crown: 'M2.5 12 2 5l3.5 2.5L8 3.5l2.5 4L14 5l-.5 7z',
  check: 'm3 8.5 3.3 3.3L13 4.5',
  cross: 'm4 4 8 8M12 4l-8 8',
  wait: 'M8 2.5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11M8 5v3.2l2 1.3',
  unknown: 'M5.5 5.7C5.5 2.5 10.5 2.5 10.5 5.7c0 1.9-2.5 1.8-2.5 4M8 12.7v.1',
  cut: 'M1.5 8H5M11 8h3.5M7.5 4l-2 8M10.5 4l-2 8',
  envelope: 'M2 4h12v8.5H2zM2.5 4.5 8 9l5.5-4.5',
  flag: 'M4 14V2.5h8l-2 3 2 3H4',
  bookmark: 'M4.5 2.5h7v11L8 10.5l-3.5 3z',
  stop: 'M4 4h8v8H4z',
  bolt: 'M9 2 4 9h4l-1 5 5-7H8z',
  link: 'M5.5 8h5M3.5 6a2 2 0 1 0 0 4 2 2 0 0 0 0-4M12.5 6a2 2 0 1 0 0 4 2 2 0 0 0 0-4',
  plus: 'M8 3v10M3 8h10',
  sliders: 'M2.5 5h11M2.5 11h11M6 3v4M10 9v4',
} as const;

const FILLED: readonly IconName[] = ['play', 'pause', 'forward', 'back', 'crown', 'bookmark'];

export type IconName = keyof typeof PATHS;

/** What a producer was told. */
export const RESULT_ICONS: Record<SendResult, IconName> = {
  acked: 'check',
  unconfirmed: 'unknown',
  pending: 'wait',
  failed: 'cross',
};

export const Icon = memo(
  ({ name }: { name: IconName }): JSX.Element => (
    <svg class="oz-icon" viewBox="0 0 16 16" aria-hidden="true" fill={FILLED.includes(name) ? 'currentColor' : 'none'}>
      <path d={PATHS[name]} />
    </svg>
  ),
);
