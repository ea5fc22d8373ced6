import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isLanguage, type Language } from '../../i18n/language.ts';
import { roomMessages } from '../../i18n/room/index.ts';
import { readCode } from '../protocol/addresses.ts';
import { JoinForm } from './JoinForm.tsx';
import { keep, recall } from './memory.ts';
import { RoomScreen } from './RoomScreen.tsx';
import { Shell } from './Shell.tsx';

/** A participant's whole visit: the form, then the room. Someone who has joined before goes straight in. */
export function JoinApp({ lang: pageLanguage }: { lang: Language }): JSX.Element {
  const [code, setCode] = useState(() => readCode(new URLSearchParams(location.search).get('room') ?? ''));
  const [token, setToken] = useState(() => (recall(`${code}:joined`) ? recall<string>(`${code}:token`) : undefined));
  // The QR leads to the phone's language, which may not be the one that its owner chose.
  const [lang, setLang] = useState(() => [recall(`${code}:language`)].find(isLanguage) ?? pageLanguage);

  const choose = (chosen: Language): void => {
    if (code) keep(`${code}:language`, chosen);
    setLang(chosen);
  };
  const enter = (joined: string, withToken: string): void => {
    keep(`${joined}:joined`, true);
    keep(`${joined}:language`, lang);
    setCode(joined);
    setToken(withToken);
  };
  const leave = (): void => {
    setCode(null);
    setToken(undefined);
  };

  return (
    <Shell
      lang={lang}
      page={code ? `join/?room=${code}` : 'join/'}
      title={roomMessages[lang].join.title}
      onLanguage={choose}
    >
      {code && token ? (
        <RoomScreen code={code} token={token} onLeave={leave} />
      ) : (
        <JoinForm code={code} onJoined={enter} />
      )}
    </Shell>
  );
}
