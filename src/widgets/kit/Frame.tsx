import { type ComponentChildren, createContext, type JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LanguageContext } from '../../i18n/context.ts';
import { kitMessages } from '../../i18n/kit/index.ts';
import type { Language } from '../../i18n/language.ts';
import type { Playback } from '../player/playback.ts';
import { type RunSource, runOf, ShareBar } from '../share/ShareBar.tsx';
import { Icon } from './Icon.tsx';
import './kit.css';

/** Where a run's comparison with real brokers can be read. */
export interface Verification {
  kafkaVersion: string;
  href: string;
}

export interface FootProps {
  verification?: Verification | null;
  /** The learner has changed the run, so that the recording no longer speaks for it. */
  isChanged?: boolean;
  /** What opens in the playground, unless a `RunView` inside shows a run of its own. */
  run?: RunSource;
  /** `run` stops short of what the widget asks about. */
  isSetup?: boolean;
  /** More ways to share `run`. */
  links?: ComponentChildren;
}

export interface FrameProps extends FootProps {
  lang: Language;
  title?: string;
  /** The experiment's name, for links and tests. */
  name?: string;
  class?: string;
  attributes?: Record<string, string | number | undefined>;
  children: ComponentChildren;
}

/** How a `RunView` tells the frame round it which run is on screen. */
export const ShownRun = createContext((_: Playback | null): void => {});

/** The card around every widget. It also gives the parts inside their language. */
export function Frame({
  lang,
  title,
  name,
  verification,
  isChanged,
  run,
  isSetup,
  links,
  class: extra = '',
  attributes,
  children,
}: FrameProps): JSX.Element {
  const messages = kitMessages[lang];
  const [shown, setShown] = useState<Playback | null>(null);
  return (
    <LanguageContext.Provider value={lang}>
      <figure class={`oz-widget not-content ${extra}`} data-experiment={name} {...attributes}>
        {title && <figcaption>{title}</figcaption>}
        <ShownRun.Provider value={setShown}>{children}</ShownRun.Provider>
        {(verification || run) && (
          <div class="oz-foot">
            {verification && (
              <a class="oz-verified" href={verification.href}>
                <Icon name="check" />
                {(isChanged ? messages.originalVerified : messages.verified)(verification.kafkaVersion)}
              </a>
            )}
            {run && (
              <ShareBar lang={lang} run={shown ? () => runOf(shown) : run} isSetup={isSetup && !shown} links={links} />
            )}
          </div>
        )}
      </figure>
    </LanguageContext.Provider>
  );
}
