import type { InstructorRoom, Order } from '../client/instructor.ts';
import { createSharedStore, onFirstUse } from './shared-store.ts';

/** By a room's code: its unconfirmed orders, and where the server last had the room. */
type Kept = Record<string, { place: string; orders: Order[] } | undefined>;

const storedOrders = onFirstUse(() =>
  createSharedStore('offset-zero:orders:1', (json) => (typeof json === 'object' ? (json as Kept | null) : null)),
);

/**
 * While the server is away, this browser's windows follow each other's orders and keep them through a reload: a round
 * that was closed stays closed. All resend later, and the server obeys once. Returns what stops it.
 */
export function keepOrders(code: string, room: InstructorRoom): () => void {
  const { $value, set } = storedOrders();
  const place = (): string => {
    const { step, phase } = room.$view.get().shared.state;
    return `${step} ${phase}`;
  };
  const store = (orders: Order[]): void => {
    const { [code]: old, ...others } = $value.get() ?? {};
    if (orders.length === 0 && old) set(Object.keys(others).length > 0 ? others : null);
    if (orders.length > 0 && (old || room.$isCutOff.get())) set({ ...others, [code]: { place: place(), orders } });
  };
  // The talk has gone on from another computer, and these would take it back.
  if ($value.get()?.[code]?.place !== place()) store([]);
  const stops = [
    room.$unconfirmed.listen((orders) => store([...orders])),
    room.$isCutOff.listen((isCutOff) => {
      if (isCutOff && room.$unconfirmed.get().length > 0) store(room.$unconfirmed.get());
    }),
    $value.subscribe((kept) => room.share(kept?.[code]?.orders ?? [])),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}
