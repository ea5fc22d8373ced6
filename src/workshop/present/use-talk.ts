import { useStore } from '@nanostores/preact';
import { useEffect, useState } from 'preact/hooks';
import type { Language } from '../../i18n/language.ts';
import { retryDelayMs } from '../client/feed.ts';
import { RoomError } from '../protocol/errors.ts';
import { openLocalTalk, storedTalk } from './local-talk.ts';
import { openRoomTalk } from './room-talk.ts';
import type { Route } from './route.ts';
import { storedSecret } from './secret.ts';
import type { Talk } from './talk.ts';

/** Why there is nothing to show. */
export type NoTalk = 'opening' | 'no-talk' | 'no-secret' | 'denied' | 'gone' | 'offline';

function keepRoomOpen(secret: string, code: string, lang: Language, tell: (talk: Talk | NoTalk) => void): () => void {
  let isOver = false;
  let opened: Talk | undefined;
  const open = async (failures: number): Promise<void> => {
    if (isOver) return;
    try {
      opened = await openRoomTalk(secret, code, lang);
      if (isOver) return opened.close();
      tell(opened);
      opened.room?.$connection.subscribe((now) => !isOver && (now === 'gone' || now === 'denied') && tell(now));
    } catch (error) {
      if (!(error instanceof RoomError)) throw error;
      if (!isOver) tell(error.isPassing ? 'offline' : error.code === 'no-room' ? 'gone' : 'denied');
      if (error.isPassing) setTimeout(() => open(failures + 1), retryDelayMs(failures));
    }
  };
  void open(0);
  return () => {
    isOver = true;
    opened?.close();
  };
}

/** The talk that the route names, for as long as it names it. */
export function useTalk(route: Route, lang: Language): Talk | NoTalk {
  const code = route.type === 'room' ? route.code : null;
  const secret = useStore(storedSecret().$value);
  const stored = useStore(storedTalk().$value);
  const source = code === null ? stored?.startedAtMs : `${code} ${secret}`;
  const [held, setHeld] = useState<{ source: typeof source; talk: Talk | NoTalk }>();
  useEffect(() => {
    const tell = (talk: Talk | NoTalk): void => setHeld({ source, talk });
    if (code !== null) return secret === null ? tell('no-secret') : keepRoomOpen(secret, code, lang, tell);
    if (!stored) return tell('no-talk');
    const talk = openLocalTalk(stored, lang);
    tell(talk);
    return talk.close;
  }, [source]);
  return held && held.source === source ? held.talk : 'opening';
}
