import { useStore } from '@nanostores/preact';
import type { JSX } from 'preact';
import { consoleMessages } from '../../../i18n/console/index.ts';
import { useLanguage, useMessages } from '../../../i18n/context.ts';
import { slidesMessages } from '../../../i18n/slides/index.ts';
import type { Instructor } from '../../client/instructor.ts';
import { spellCode } from '../../protocol/addresses.ts';
import type { Overview } from '../../protocol/views.ts';
import { endLocalTalk, placeIn, storedTalk } from '../local-talk.ts';
import { fragmentOf } from '../route.ts';
import { Guarded, Panel, Trouble, useErrand } from './parts.tsx';

export interface Server {
  instructor: Instructor;
  overview: Overview;
}

/** The server's rooms and this browser's own talk, to go back to or to be rid of. */
export function UnderWay({ server, onChange }: { server: Server | null; onChange(): void }): JSX.Element | null {
  const lang = useLanguage();
  const messages = useMessages(consoleMessages);
  const { position, joined } = useMessages(slidesMessages);
  const stored = useStore(storedTalk().$value);
  const [failure, run] = useErrand();
  const rooms = [...(server?.overview.rooms ?? [])].sort((a, b) => b.createdAtMs - a.createdAtMs);
  if (!stored && rooms.length === 0) return null;
  const day = (atMs: number): string =>
    new Date(atMs).toLocaleString(lang, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <Panel title={messages.underWay}>
      <ul class="oz-console-rows">
        {rooms.map(({ code, title, createdAtMs, step, stepCount, participants }) => (
          <li key={code} data-room={code}>
            <div>
              <strong>
                {messages.room(spellCode(code))} · {title[lang]}
              </strong>
              <small>{[day(createdAtMs), position(step + 1, stepCount), joined(participants)].join(' · ')}</small>
            </div>
            <a class="oz-button oz-primary" href={fragmentOf({ type: 'room', code })}>
              {messages.resume}
            </a>
            <Guarded
              data-do="delete"
              warning={messages.deleteWarning(spellCode(code))}
              onClick={() => run(async () => server?.instructor.deleteRoom(code).then(onChange))}
            >
              {messages.deleteRoom}
            </Guarded>
          </li>
        ))}
        {stored && (
          <li>
            <div>
              <strong>
                {messages.aloneLabel} · {stored.plan.title[lang]}
              </strong>
              <small>
                {day(stored.startedAtMs)} · {position((placeIn(stored)?.state.step ?? 0) + 1, stored.plan.steps.length)}
              </small>
            </div>
            <a class="oz-button oz-primary" href={fragmentOf({ type: 'talk' })}>
              {messages.resume}
            </a>
            <Guarded data-do="end" warning={messages.endTalkWarning} onClick={endLocalTalk}>
              {messages.endTalk}
            </Guarded>
          </li>
        )}
      </ul>
      <Trouble>{failure}</Trouble>
    </Panel>
  );
}
