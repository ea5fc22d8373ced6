import type { Anchor, Anchors, Box } from './anchors.ts';

/** Wires run in the gutter to the left of the brokers, where there is no label to cover. */

export type Point = [x: number, y: number];

/** Where in the gutter each kind of wire runs, from its outer edge. */
const LANES = { client: 0.22, replica: 0.56 };
/** How far down a broker each kind of wire meets it. */
const PORTS = { producer: 0.26, replica: 0.52, consumer: 0.78 };
/** How far a wire that goes round something keeps from it. */
const CLEARANCE = 10;
const BEND = 7;

const down = ({ top, bottom }: Box, share: number): number => Math.round(top + (bottom - top) * share);

function laneOf(broker: Anchor, kind: keyof typeof LANES): number {
  const outer = broker.partition?.left ?? 0;
  return Math.round(outer + (broker.left - outer) * LANES[kind]);
}

function fromClient(client: Anchor, broker: Anchor, kind: 'producer' | 'consumer'): Point[] {
  const { partition = broker, partitions = broker } = broker;
  const [lane, y, portY] = [laneOf(broker, 'client'), down(client, 0.5), down(broker, PORTS[kind])];
  const isBeside = client.right <= partitions.left;
  const start: Point = [isBeside ? client.right : client.left, y];
  const arrival: Point[] = [
    [lane, portY],
    [broker.left, portY],
  ];
  if (partition.left === partitions.left && client.left <= broker.left) return [start, [lane, y], ...arrival];
  // Something stands between the two, so the wire goes along the edge of the partitions.
  const x = start[0] + (isBeside ? CLEARANCE : -CLEARANCE);
  const edge = client.top >= partitions.bottom ? partitions.bottom + CLEARANCE : partitions.top - CLEARANCE;
  return [start, [x, y], [x, edge], [lane, edge], ...arrival];
}

/** The corners of the wire between two anchors. It is the same wire in both directions. */
export function routeOf(anchors: Anchors, fromName: string, toName: string): Point[] | undefined {
  const [from, to] = [anchors.get(fromName), anchors.get(toName)];
  if (!from || !to) return undefined;
  const kindOf = (name: string): 'producer' | 'consumer' => (name.startsWith('producer:') ? 'producer' : 'consumer');
  if (!from.partition) return fromClient(from, to, kindOf(fromName));
  if (!to.partition) return fromClient(to, from, kindOf(toName)).reverse();
  const [lane, fromY, toY] = [laneOf(from, 'replica'), down(from, PORTS.replica), down(to, PORTS.replica)];
  return [
    [from.left, fromY],
    [lane, fromY],
    [lane, toY],
    [to.left, toY],
  ];
}

/** An SVG path through the corners, each of them rounded. */
export function pathThrough(points: readonly Point[]): string {
  return points
    .map(([x, y], index) => {
      const [before, after] = [points[index - 1], points[index + 1]];
      if (!before || !after) return `${before ? 'L' : 'M'}${x} ${y}`;
      const step = (distance: number): number => Math.sign(distance) * Math.min(BEND, Math.abs(distance) / 2);
      const towards = (other: Point): string => `${x + step(other[0] - x)} ${y + step(other[1] - y)}`;
      return `L${towards(before)}Q${x} ${y} ${towards(after)}`;
    })
    .join('');
}
