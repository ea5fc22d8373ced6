import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useLanguage, useMessages } from '../../i18n/context.ts';
import { type JoinTrouble, roomMessages } from '../../i18n/room/index.ts';
import { isStaticHost } from '../client/connection-check.ts';
import { retryDelayMs } from '../client/feed.ts';
import { joinRoom, newToken, roomTitle } from '../client/participant.ts';
import type { Localized } from '../plan/types.ts';
import { readCode, spellCode } from '../protocol/addresses.ts';
import { RoomError } from '../protocol/errors.ts';
import { keep, recall } from './memory.ts';
import { isTooLong, NameField } from './NameField.tsx';
import { pageAddress } from './Shell.tsx';

export interface JoinFormProps {
  /** From the link, if it had one. */
  code: string | null;
  onJoined(code: string, token: string): void;
}

async function troubleOf(error: unknown): Promise<JoinTrouble> {
  if (!(error instanceof RoomError)) throw error;
  if (error.code === 'no-room' || error.code === 'room-full' || error.code === 'too-fast') return error.code;
  return (await isStaticHost()) ? 'no-server' : 'unreachable';
}

export function JoinForm({ code: linked, onJoined }: JoinFormProps): JSX.Element {
  const lang = useLanguage();
  const { join: messages, toCourse } = useMessages(roomMessages);
  const [typed, setTyped] = useState(linked ? spellCode(linked) : '');
  const [name, setName] = useState('');
  const [title, setTitle] = useState<Localized<string> | null>(null);
  const [trouble, setTrouble] = useState<JoinTrouble | null>(null);
  const [isJoining, setJoining] = useState(false);
  /** The attempt whose outcome still matters. */
  const latest = useRef(0);
  const code = readCode(typed);

  useEffect(() => {
    let isCurrent = true;
    setTitle(null);
    if (code) {
      roomTitle('', code).then(
        (found) => isCurrent && setTitle(found),
        (error: RoomError) => isCurrent && error.code === 'no-room' && setTrouble('no-room'),
      );
    }
    return () => {
      isCurrent = false;
      latest.current++;
    };
  }, [code]);

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (!code) return setTrouble('bad-code');
    if (isTooLong(name)) return;
    // Kept before it is sent, so that a lost response or a second tap can't make two participants.
    const token = recall<string>(`${code}:token`) ?? newToken();
    keep(`${code}:token`, token);
    const attempt = ++latest.current;
    setJoining(true);
    for (let failures = 0; attempt === latest.current; failures++) {
      const found = await joinRoom('', code, { token, lang, name: name || undefined }).then(() => null, troubleOf);
      if (attempt !== latest.current) return;
      if (found === null) return onJoined(code, token);
      setTrouble(found);
      if (found !== 'unreachable' && found !== 'too-fast') return setJoining(false);
      await new Promise((resolve) => setTimeout(resolve, retryDelayMs(failures)));
    }
  }
  const retype = (text: string): void => {
    setTyped(text);
    setTrouble(null);
    if (readCode(text) !== code) setJoining(false);
  };

  return (
    <main class="oz-room-door">
      <form class="oz-room-card" onSubmit={submit}>
        {title && <p class="oz-eyebrow">{messages.title}</p>}
        <h1>{title?.[lang] ?? messages.title}</h1>
        <div class="oz-room-field">
          <label for="oz-code">{messages.code}</label>
          <input
            id="oz-code"
            name="code"
            class="oz-input oz-room-code"
            inputMode="numeric"
            autocomplete="off"
            aria-describedby="oz-code-hint"
            aria-invalid={trouble === 'bad-code' || trouble === 'no-room'}
            value={typed}
            onInput={(event) => retype(event.currentTarget.value)}
          />
          <p id="oz-code-hint">{messages.codeHint}</p>
        </div>
        <NameField name={name} onChange={setName} />
        <p class="oz-room-trouble" role="alert">
          {trouble && messages.trouble[trouble]}
        </p>
        <button type="submit" class="oz-button oz-primary" data-do="join">
          {isJoining ? messages.joining : messages.submit}
        </button>
      </form>
      <p class="oz-room-links">
        <a href={pageAddress(lang, 'check/')}>{messages.toCheck}</a>
        <a href={pageAddress(lang)}>{toCourse}</a>
      </p>
    </main>
  );
}
