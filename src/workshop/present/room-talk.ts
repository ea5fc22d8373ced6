import { atom } from 'nanostores';
import type { Language } from '../../i18n/language.ts';
import { connectInstructor, type Order } from '../client/instructor.ts';
import { changedDesk, firstDesk, readDesk } from './desk.ts';
import type { Talk } from './talk.ts';

/** The laptop may move to another network while the room is open. */
const ADDRESSES_EVERY_MS = 10_000;

/** Rejects with a `RoomError`. */
export async function openRoomTalk(secret: string, code: string, lang: Language): Promise<Talk> {
  const instructor = connectInstructor(secret);
  const $addresses = atom((await instructor.overview()).addresses);
  const room = await instructor.openRoom(code);
  const { plan, $state, $view, $connection } = room;
  const $desk = atom(firstDesk(plan, lang));
  const adopt = (json: unknown): void => {
    const desk = readDesk(json);
    if (desk && desk.changedAtMs > $desk.get().changedAtMs) $desk.set(desk);
  };
  const stopAdopting = $view.subscribe(({ desk }) => adopt(desk));
  const timer = setInterval(async () => {
    const overview = $connection.get() === 'live' ? await instructor.overview().catch(() => null) : null;
    if (overview) $addresses.set(overview.addresses);
  }, ADDRESSES_EVERY_MS);

  // While the server is down, the two windows tell each other. Both resend later, and the server obeys once.
  const channel = new BroadcastChannel(`offset-zero:room:1:${code}`);
  channel.onmessage = ({ data }: MessageEvent<{ orders?: Order[]; desk?: unknown }>) => {
    room.share(data.orders ?? []);
    adopt(data.desk);
  };
  const tellIfOffline = (): void => {
    if ($connection.get() === 'offline') channel.postMessage({ orders: room.unconfirmed() });
  };
  const stopTelling = $connection.listen(tellIfOffline);
  return {
    plan,
    $state,
    $desk,
    room: { code, instructor, $view, $connection, $addresses },
    send(...commands) {
      room.send(...commands);
      tellIfOffline();
    },
    setDesk(change) {
      const desk = changedDesk($desk.get(), change);
      $desk.set(desk);
      room.saveDesk(desk);
      channel.postMessage({ desk });
    },
    close() {
      clearInterval(timer);
      stopAdopting();
      stopTelling();
      channel.close();
      room.close();
    },
  };
}
