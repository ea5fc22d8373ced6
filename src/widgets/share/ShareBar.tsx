import type { SharedRun } from '@offset-zero/sim';
import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { kitMessages } from '../../i18n/kit/index.ts';
import type { Language } from '../../i18n/language.ts';
import type { Playback } from '../player/playback.ts';

/** A widget's run as it stands. It is asked for only on a click, so it may load code of its own. */
export type RunSource = () => SharedRun | Promise<SharedRun>;

export function runOf({ $timeline, $atMs }: Playback): SharedRun {
  return { experiment: $timeline.get().experiment, atMs: $atMs.get() };
}

interface ShareBarProps {
  lang: Language;
  run: RunSource;
  isSetup: boolean | undefined;
  links: ComponentChildren;
}

/** Every lesson page pays for this file, so all that follows a click is in `launch.tsx`. */
export function ShareBar({ lang, run, isSetup, links }: ShareBarProps): JSX.Element {
  const messages = kitMessages[lang];
  const status = useRef<HTMLDivElement>(null);
  const onClick = (event: MouseEvent): void => {
    const [button, place] = [event.currentTarget as HTMLElement, status.current as HTMLElement];
    Promise.all([import('./launch.tsx'), run()]).then(
      ([{ launch }, shown]) => launch({ lang, run: shown, event, button, status: place }),
      () => place.replaceChildren(messages.notLoaded),
    );
  };
  return (
    <>
      <button type="button" data-share="open" onClick={onClick}>
        {isSetup ? messages.openSetup : messages.openRun} →
      </button>
      <button type="button" data-share="copy" onClick={onClick}>
        {messages.copyLink}
      </button>
      {links}
      <div aria-live="polite" ref={status} />
    </>
  );
}
