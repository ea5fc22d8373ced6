/** Works out the controller quorum: who votes, which of them are brokers too, and their racks. */

import { LIMITS } from '../../engine/experiment/limits.ts';
import type { BrokerSpec } from '../../engine/experiment/types.ts';
import { type Node, namingVoters } from './nodes.ts';
import { lastOf } from './properties.ts';
import { placeOf, type Report } from './report.ts';

/** One controller that the sources show. */
interface Seat {
  id: number | undefined;
  rack: string | null;
  isBroker: boolean;
}

const VOTERS = 'controller.quorum.voters';
const BOOTSTRAP = 'controller.quorum.bootstrap.servers';
/** With fewer controllers' files and no word of the rest, they are as likely a sample as the whole quorum. */
const FEWEST_TRUSTED = 3;

function seatsOf(nodes: readonly Node[]): Seat[] {
  const seats = nodes
    .filter(({ isController }) => isController)
    .flatMap(({ id, rack, isBroker, count = 1 }) =>
      Array.from({ length: count }, (_, index) => ({
        id: index === 0 ? id : undefined,
        rack: rack?.value ?? null,
        isBroker,
      })),
    );
  // A node's file and its log tell of one node.
  return seats.filter(({ id }, index) => id === undefined || seats.findIndex((seat) => seat.id === id) === index);
}

/** A static quorum. Controllers whose ids are only known where they run take the ids that are left. */
function listedVoters(ids: readonly number[], seats: readonly Seat[], brokers: readonly BrokerSpec[]): BrokerSpec[] {
  const nameless = seats.filter(({ id, isBroker }) => id === undefined && !isBroker);
  return ids.map((id) => {
    if (brokers.some((broker) => broker.id === id)) return { id, rack: null };
    return { id, rack: (seats.find((seat) => seat.id === id) ?? nameless.shift())?.rack ?? null };
  });
}

/** A quorum that no file lists: each controller is taken to vote. */
function seatedVoters(seats: readonly Seat[], nodes: readonly Node[], brokers: readonly BrokerSpec[]): BrokerSpec[] {
  const taken = new Set(nodes.flatMap(({ id, origin }) => (origin === 'file' ? (id ?? []) : [])));
  let last = Math.max(...taken, ...brokers.map(({ id }) => id));
  return seats.map(({ id: own, rack, isBroker }) => {
    const free = isBroker ? brokers.filter(({ id }) => !taken.has(id)) : [];
    const id = own ?? (free.find((broker) => broker.rack === rack) ?? free[0])?.id ?? ++last;
    taken.add(id);
    return { id, rack: brokers.some((broker) => broker.id === id) ? null : rack };
  });
}

/** Undefined if the sources don't tell. A lone broker stops everything, with or without its controller. */
export function quorumOf(
  nodes: readonly Node[],
  brokers: readonly BrokerSpec[],
  report: Report,
): BrokerSpec[] | undefined {
  const entries = (name: string): Node['entries'] => nodes.flatMap((node) => lastOf(node.entries, name) ?? []);
  const addresses = entries(BOOTSTRAP).map(({ value }) => value.split(',').filter((one) => one.trim()).length);
  const [naming, seats] = [namingVoters(nodes), seatsOf(nodes)];
  const controllers = nodes.filter(({ isController }) => isController);
  const source =
    (naming && lastOf(naming.entries, VOTERS)) ?? entries(BOOTSTRAP)[0] ?? entries(VOTERS)[0] ?? controllers[0]?.place;
  if (brokers.length < 2 || !source) return undefined;

  const size = naming?.voters.length ?? Math.max(seats.length, ...addresses);
  const isCounted = controllers.length > 0 && controllers.every(({ count }) => count !== undefined);
  // One address may be a name for any number of controllers.
  const isTold = naming || isCounted || size >= FEWEST_TRUSTED || (addresses.length > 0 && size + seats.length > 1);
  if (!isTold || size > LIMITS.controllers) {
    report.note({ code: 'quorum-unknown', ...placeOf(source) });
    return undefined;
  }
  const unseen: Seat = { id: undefined, rack: null, isBroker: seats.some(({ isBroker }) => isBroker) };
  const filled = Array.from({ length: size }, (_, index) => seats[index] ?? unseen);
  const voters = naming ? listedVoters(naming.voters, seats, brokers) : seatedVoters(filled, nodes, brokers);
  report.takeIn([...entries(VOTERS), ...entries(BOOTSTRAP)]);
  const ids = voters.map(({ id }) => id);
  const listed = naming && lastOf(naming.entries, VOTERS);
  // A pool says how many of its brokers vote, and a listing doesn't say which those are.
  const isGuessed = (seat: Seat, index: number): boolean =>
    seat.id === undefined &&
    seat.isBroker &&
    size < brokers.length &&
    brokers.find(({ id }) => id === ids[index])?.rack !== seat.rack;
  if (listed)
    report.use({ level: 'broker', written: listed.written, name: VOTERS, value: `${ids}`, ...placeOf(listed) });
  else if (!isCounted || size > seats.length || seats.some(isGuessed))
    report.note({ code: 'voters-assumed', count: size, ...placeOf(source) });
  const unplaced = voters.filter(({ id, rack }) => rack === null && !brokers.some((broker) => broker.id === id));
  if (unplaced.length > 0)
    report.note({ code: 'voters-unplaced', voters: unplaced.map(({ id }) => id), ...placeOf(source) });
  return voters;
}
