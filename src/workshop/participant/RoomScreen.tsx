import { useStore } from '@nanostores/preact';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { useLanguage, useMessages } from '../../i18n/context.ts';
import { roomMessages } from '../../i18n/room/index.ts';
import { Button } from '../../widgets/kit/Button.tsx';
import { withGrading } from '../../widgets/quiz/use-grading.ts';
import { type Mail, openSeat } from '../client/participant.ts';
import { keep, recall } from './memory.ts';
import { ProfileLine } from './ProfileLine.tsx';
import { pageAddress } from './Shell.tsx';
import { StatusBar } from './StatusBar.tsx';
import { StepScreen } from './StepScreen.tsx';

export interface RoomScreenProps {
  code: string;
  token: string;
  onLeave(): void;
}

export function RoomScreen({ code, token, onLeave }: RoomScreenProps): JSX.Element {
  const lang = useLanguage();
  const messages = useMessages(roomMessages);
  const [visit, setVisit] = useState(0);
  const seat = useMemo(
    () => openSeat(code, token, { mail: recall<Mail>(`${code}:mail`), onMail: (mail) => keep(`${code}:mail`, mail) }),
    [code, token, visit],
  );
  useEffect(() => seat.close, [seat]);
  useEffect(() => seat.setProfile({ lang }), [seat, lang]);
  // Fetched now, so that a challenge can be checked even while the server is away.
  useEffect(() => withGrading(), []);
  const view = useStore(seat.$view);
  const connection = useStore(seat.$connection);

  if (connection === 'gone' || connection === 'denied') {
    return (
      <main class="oz-room-door" data-connection={connection}>
        <div class="oz-room-card" role="alert">
          <h1>{messages.gone.title}</h1>
          <p>{messages.gone.text}</p>
          <a class="oz-button oz-primary" href={pageAddress(lang)}>
            {messages.toCourse}
          </a>
          <Button data-do="leave" onClick={onLeave}>
            {messages.gone.another}
          </Button>
          <Button onClick={() => setVisit(visit + 1)}>{messages.gone.retry}</Button>
        </div>
      </main>
    );
  }
  if (!view) {
    return (
      <main class="oz-room-door" data-connection={connection}>
        <h1 class="oz-hidden">{messages.join.title}</h1>
        <p class="oz-room-waiting" role="status">
          {connection === 'offline' ? messages.join.trouble.unreachable : messages.connecting}
        </p>
      </main>
    );
  }
  return (
    <main class="oz-room" data-connection={connection}>
      <div class="oz-room-title">
        <h1>{view.title[lang]}</h1>
        <span>{messages.place(view.state.step + 1, view.stepCount)}</span>
        <i style={{ '--done': (view.state.step + 1) / view.stepCount }} />
      </div>
      <StepScreen key={view.step.id} seat={seat} view={view} />
      <ProfileLine seat={seat} view={view} onLeave={onLeave} />
      <StatusBar seat={seat} view={view} />
    </main>
  );
}
