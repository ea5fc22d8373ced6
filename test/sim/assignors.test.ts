import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { assignPartitions } from '../../src/sim/engine/nodes/consumer/assignors.ts';

type Shares = number[][];

const rows: [number, Shares, Shares, Shares, Shares][] = readFileSync(
  new URL('assignors/assignments.jsonl', import.meta.url),
  'utf8',
)
  .trim()
  .split('\n')
  .slice(1)
  .map((line) => JSON.parse(line));

describe("the assignors, against Kafka's own classes", () => {
  it('range', () => {
    expect(rows).toHaveLength(300);
    for (const [count, owned, range] of rows) expect(assignPartitions('range', owned, count)).toEqual(range);
  });

  it('round-robin', () => {
    for (const [count, owned, , dealt] of rows) expect(assignPartitions('roundrobin', owned, count)).toEqual(dealt);
  });

  it('cooperative sticky, whose first round leaves out what another member still owns', () => {
    for (const [count, owned, , , sticky] of rows) {
      const firstRound = assignPartitions('cooperative-sticky', owned, count).map((share, member) =>
        share.filter((partition) => owned.every((other, place) => place === member || !other.includes(partition))),
      );
      expect(firstRound, JSON.stringify([count, owned])).toEqual(sticky);
    }
  });
});
