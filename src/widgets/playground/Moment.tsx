import type { JSX } from 'preact';
import { useLanguage } from '../../i18n/context.ts';
import { playgroundMessages } from '../../i18n/playground/index.ts';
import { clockText } from '../player/clock-text.ts';
import { useDesk } from './desk.ts';

/** A time that goes there. */
export function Moment({ atMs }: { atMs: number }): JSX.Element {
  const lang = useLanguage();
  const { clock } = useDesk().sandbox;
  const text = clockText(lang, atMs);
  return (
    <button
      type="button"
      class="oz-pg-moment"
      aria-label={playgroundMessages[lang].goTo(text)}
      onClick={() => clock.seek(atMs)}
    >
      {text}
    </button>
  );
}
