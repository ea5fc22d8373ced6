import type { JSX } from 'preact';
import { consoleMessages } from '../../i18n/console/index.ts';
import { useLanguage, useMessages } from '../../i18n/context.ts';
import '../../widgets/kit/kit.css';
import './notice.css';
import { presentPath } from './route.ts';
import type { NoTalk } from './use-talk.ts';

/** `opensApart` keeps the console out of the window that the room sees. */
export function Notice({ reason, opensApart }: { reason: NoTalk; opensApart?: boolean }): JSX.Element {
  const lang = useLanguage();
  const messages = useMessages(consoleMessages);
  return (
    <main class="oz-notice" data-reason={reason}>
      <h1>{opensApart ? messages.projector : messages.console}</h1>
      <p role="status">{messages.noTalk[reason]}</p>
      {reason !== 'opening' && (
        <a class="oz-start" href={`${presentPath(lang, 'console')}#`} target={opensApart ? '_blank' : undefined}>
          {opensApart ? messages.toConsole : messages.toStart}
        </a>
      )}
    </main>
  );
}
