import { useStore } from '@nanostores/preact';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { consoleMessages } from '../../../i18n/console/index.ts';
import { useLanguage, useMessages } from '../../../i18n/context.ts';
import { fillTemplate } from '../../../i18n/quiz/template.ts';
import { Button } from '../../../widgets/kit/Button.tsx';
import { Rich } from '../../../widgets/kit/Rich.tsx';
import { connectInstructor } from '../../client/instructor.ts';
import { presentPath } from '../route.ts';
import { storedSecret } from '../secret.ts';
import { Network } from './Network.tsx';
import { PlanChoice } from './PlanChoice.tsx';
import { failureText, OtherLanguage, Trouble } from './parts.tsx';
import './start.css';
import { UnderWay } from './UnderWay.tsx';
import { usePolled } from './use-polled.ts';

/** Before a talk: what is already under way, the plans, and whether phones can reach the server. */
export function Start({ wanted }: { wanted: string | null }): JSX.Element {
  const lang = useLanguage();
  const messages = useMessages(consoleMessages);
  const secret = useStore(storedSecret().$value);
  const instructor = useMemo(() => (secret === null ? null : connectInstructor(secret)), [secret]);
  const [changes, setChanges] = useState(0);
  const { value: overview, error } = usePolled(instructor?.overview ?? null, `${secret} ${changes}`);
  const server = instructor && overview ? { instructor, overview } : null;
  return (
    <main class="oz-console oz-console-start">
      <div class="oz-console-bar">
        <h1>{messages.console}</h1>
        <a href={presentPath(lang, 'instructors')}>{messages.guide}</a>
        <OtherLanguage fragment="" />
      </div>
      <Trouble>{error !== null && failureText(messages, error)}</Trouble>
      <UnderWay server={server} onChange={() => setChanges(changes + 1)} />
      {secret === null && (
        <p class="oz-console-note">
          <Rich spans={fillTemplate(lang, messages.withoutServer, () => null)} />
        </p>
      )}
      <PlanChoice server={server} wanted={wanted} />
      {overview && <Network overview={overview} />}
      {secret !== null && (
        <div class="oz-console-buttons">
          <Button data-do="forget" onClick={() => storedSecret().set(null)}>
            {messages.forget}
          </Button>
          <span class="oz-console-note">{messages.forgetHint}</span>
        </div>
      )}
    </main>
  );
}
