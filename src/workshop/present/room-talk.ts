import { atom } from 'nanostores';
import type { Language } from '../../i18n/language.ts';
import { connectInstructor } from '../client/instructor.ts';
import { createCloseGuard, type Held } from './close-guard.ts';
import { changedDesk, firstDesk, readDesk } from './desk.ts';
import { keepOrders } from './kept-orders.ts';
import type { Talk } from './talk.ts';

/** The laptop may move to another network while the room is open. */
const ADDRESSES_EVERY_MS = 10_000;

/** What one window tells the others of this browser. */
type News = { type: 'moved' } | { type: 'desk'; desk: unknown } | { type: 'held'; held: Held | null };

/** Rejects with a `RoomError`. */
export async function openRoomTalk(secret: string, code: string, lang: Language): Promise<Talk> {
  const instructor = connectInstructor(secret);
  const $addresses = atom((await instructor.overview()).addresses);
  const room = await instructor.openRoom(code);
  const { plan, $state, $view, $connection, $isCutOff } = room;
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

  const channel = new BroadcastChannel(`offset-zero:room:2:${code}`);
  const tell = (news: News): void => channel.postMessage(news);
  const guard = createCloseGuard({ ...room, $addresses }, (held) => tell({ type: 'held', held }));
  channel.onmessage = ({ data }: MessageEvent<News>) => {
    if (data.type === 'moved') room.hurry();
    else if (data.type === 'desk') adopt(data.desk);
    else guard.share(data.held);
  };
  const stopKeeping = keepOrders(code, room);
  const stopTelling = room.$unconfirmed.listen((orders) => orders.length === 0 && tell({ type: 'moved' }));
  return {
    plan,
    $state,
    $desk,
    room: { code, instructor, $view, $connection, $isCutOff, $addresses, guard },
    send: room.send,
    setDesk(change) {
      const desk = changedDesk($desk.get(), change);
      $desk.set(desk);
      room.saveDesk(desk);
      tell({ type: 'desk', desk });
    },
    close() {
      clearInterval(timer);
      stopAdopting();
      stopKeeping();
      stopTelling();
      guard.close();
      channel.close();
      room.close();
    },
  };
}
