import type { ClusterView } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { memo } from '../kit/memo.ts';
import { useAnchors } from './anchors.ts';
import type { FlightsProps } from './Flights.tsx';
import { anchorOf, Packets } from './Packets.tsx';
import { stateOf } from './ReplicaRow.tsx';
import type { Room } from './room.ts';
import { type Point, pathThrough, routeOf } from './routes.ts';

/** From where records come to where they go. */
interface Wire {
  kind: 'producer' | 'replica' | 'consumer';
  from: string;
  to: string;
  /** Nothing is getting through. */
  isBroken: boolean;
}

function wiresOf(view: ClusterView, { targets }: Room): Wire[] {
  return view.partitions.flatMap((partition) => {
    const { id, leader, replicas } = partition;
    const members = replicas.flatMap((replica) => {
      const broker = view.brokers.find((each) => each.id === replica.broker);
      return broker ? [{ replica, broker, anchor: anchorOf(`broker:${broker.id}`, id) }] : [];
    });
    // Clients can still reach a deposed leader that has not heard of it.
    const heads = members.filter(
      ({ replica }) => replica.broker === leader || replica.actsAsLeader || members.length === 1,
    );
    return heads.flatMap((head): Wire[] => {
      const isBroken = head.broker.status === 'down';
      const writers = view.producers.filter(({ name }) => targets.get(name)?.has(partition.topic));
      const readers = view.consumers.filter(({ positions }) => positions.some((position) => position.partition === id));
      const followers = head.broker.id === leader ? members.filter((member) => member !== head) : [];
      return [
        ...writers.map(({ name }): Wire => ({ kind: 'producer', from: `producer:${name}`, to: head.anchor, isBroken })),
        ...readers.map(({ name }): Wire => ({ kind: 'consumer', from: head.anchor, to: `consumer:${name}`, isBroken })),
        ...followers.map(
          ({ broker, replica, anchor }): Wire => ({
            kind: 'replica',
            from: head.anchor,
            to: anchor,
            isBroken:
              isBroken ||
              head.broker.isolated ||
              !['follower', 'slow'].includes(stateOf(broker, replica, partition, view)),
          }),
        ),
      ];
    });
  });
}

/** A wire always arrives sideways. */
function arrowhead(points: readonly Point[]): string {
  const [[beforeX] = [0], [x, y] = [0, 0]] = points.slice(-2);
  const back = beforeX < x ? -5 : 5;
  return `M${x + back} ${y - 4}L${x} ${y}L${x + back} ${y + 4}`;
}

/** Who talks to whom, and the requests that travel along those lines. */
export const Wires = memo(({ player, view, room, stage }: FlightsProps & { room: Room }): JSX.Element => {
  const anchors = useAnchors(
    stage,
    view.partitions.map(({ id, isr, replicas }) => `${id} ${isr} ${replicas.length}`).join(),
  );
  const pathOf = (from: string, to: string): string | undefined => {
    const route = routeOf(anchors, from, to);
    return route && pathThrough(route);
  };
  // Where wires share a lane, a working one is drawn over a broken one.
  const wires = wiresOf(view, room).sort((a, b) => Number(b.isBroken) - Number(a.isBroken));
  return (
    <>
      <svg class="oz-wires" aria-hidden="true">
        {wires.map(({ kind, from, to, isBroken }) => {
          const route = routeOf(anchors, from, to);
          return (
            route && (
              <path
                key={from + to}
                data-kind={kind}
                data-part={[from, to].map((anchor) => anchor.split('/')[0]).join(' ')}
                data-broken={isBroken ? '' : undefined}
                d={pathThrough(route) + (isBroken ? '' : arrowhead(route))}
              />
            )
          );
        })}
      </svg>
      <Packets player={player} view={view} pathOf={pathOf} />
    </>
  );
});
