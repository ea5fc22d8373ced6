import type { ComponentChildren, JSX } from 'preact';
import { LanguageContext } from '../../i18n/context.ts';
import { kitMessages } from '../../i18n/kit/index.ts';
import type { Language } from '../../i18n/language.ts';
import { Icon } from './Icon.tsx';
import './kit.css';

/** Where a run's comparison with real brokers can be read. */
export interface Verification {
  kafkaVersion: string;
  href: string;
}

export interface FrameProps {
  lang: Language;
  title?: string;
  /** The experiment's name, for links and tests. */
  name?: string;
  verification?: Verification | null;
  /** The learner has changed the run, so that the recording no longer speaks for it. */
  isChanged?: boolean;
  class?: string;
  children: ComponentChildren;
}

/** The card around every widget. It also gives the parts inside their language. */
export function Frame({
  lang,
  title,
  name,
  verification,
  isChanged,
  class: extra = '',
  children,
}: FrameProps): JSX.Element {
  const messages = kitMessages[lang];
  return (
    <LanguageContext.Provider value={lang}>
      <figure class={`oz-widget not-content ${extra}`} data-experiment={name} data-pagefind-ignore>
        {title && <figcaption>{title}</figcaption>}
        {children}
        {verification && (
          <a class="oz-verified" href={verification.href}>
            <Icon name="check" />
            {(isChanged ? messages.originalVerified : messages.verified)(verification.kafkaVersion)}
          </a>
        )}
      </figure>
    </LanguageContext.Provider>
  );
}
