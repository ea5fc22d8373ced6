import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { consoleMessages } from '../../../i18n/console/index.ts';
import { LanguageContext, useMessages } from '../../../i18n/context.ts';
import type { Language } from '../../../i18n/language.ts';
import { Icon } from '../../../widgets/kit/Icon.tsx';
import { Notice } from '../Notice.tsx';
import { perform, useRemote } from '../remote.ts';
import { useRoute } from '../route.ts';
import type { Talk } from '../talk.ts';
import { useShowing } from '../use-showing.ts';
import { useTalk } from '../use-talk.ts';
import './projector.css';
import { Screen } from './Screen.tsx';

const TOOLS_STAY_MS = 3000;

/** A browser may refuse, and the window can then be made large by hand. */
function fullScreen(isToggle: boolean): void {
  if (!document.fullscreenElement) document.documentElement.requestFullscreen?.().catch(() => {});
  else if (isToggle) void document.exitFullscreen();
}

/** True for a moment after the window opens or the pointer moves. */
function useIsPointing(): boolean {
  const [isPointing, setPointing] = useState(true);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const wake = (): void => {
      setPointing(true);
      clearTimeout(timer);
      timer = setTimeout(() => setPointing(false), TOOLS_STAY_MS);
    };
    const events = ['pointermove', 'pointerdown'];
    wake();
    for (const event of events) addEventListener(event, wake);
    return () => {
      clearTimeout(timer);
      for (const event of events) removeEventListener(event, wake);
    };
  }, []);
  return isPointing;
}

/** A display must not fall asleep during a long task. The lock ends whenever the window is hidden, and plain HTTP has none. */
function keepAwake(): () => void {
  let lock: Promise<WakeLockSentinel | null> | undefined;
  const ask = (): void => {
    if (!document.hidden) lock = navigator.wakeLock?.request().catch(() => null);
  };
  ask();
  document.addEventListener('visibilitychange', ask);
  return () => {
    document.removeEventListener('visibilitychange', ask);
    void lock?.then((held) => held?.release());
  };
}

function Show({ talk }: { talk: Talk }): JSX.Element {
  const messages = useMessages(consoleMessages);
  const showing = useShowing(talk);
  const { desk } = showing;
  const isPointing = useIsPointing();
  useRemote(talk, fullScreen);
  useEffect(keepAwake, []);
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = desk.theme;
  }, [desk.theme]);
  const onClick = (act: () => void) => (event: MouseEvent) => {
    // A button that kept the focus would take the next press of the space bar.
    if (event.detail > 0) (event.currentTarget as HTMLElement).blur();
    act();
  };
  return (
    <main class="oz-projector" data-pointing={isPointing ? '' : undefined}>
      <Screen showing={showing} />
      <div class="oz-projector-tools">
        {(['back', 'next'] as const).map((action) => (
          <button
            key={action}
            type="button"
            class="oz-button"
            aria-label={messages[action]}
            onClick={onClick(() => perform(talk, action))}
          >
            <Icon name={action === 'back' ? 'back' : 'forward'} />
          </button>
        ))}
        <button type="button" class="oz-button" onClick={onClick(() => perform(talk, 'languages'))}>
          {messages.languages} <kbd>L</kbd>
        </button>
        <button type="button" class="oz-button" onClick={onClick(() => fullScreen(true))}>
          {messages.fullScreen} <kbd>F</kbd>
        </button>
      </div>
    </main>
  );
}

/** The page for the wall. */
export function Projector({ lang }: { lang: Language }): JSX.Element {
  const talk = useTalk(useRoute(), lang);
  return (
    <LanguageContext.Provider value={lang}>
      {typeof talk === 'string' ? <Notice reason={talk} opensApart /> : <Show talk={talk} />}
    </LanguageContext.Provider>
  );
}
