import { readFileSync } from 'node:fs';
import { CLIENTS, keyMoves, partitionForKey, routeKey, spreadKeys } from '@offset-zero/sim';
import { describe, expect, it } from 'vitest';

/** Written by test/key-hashes/generate.sh from the real libraries. */
function readVectors(client) {
  const text = readFileSync(new URL(`../key-hashes/vectors/${client}.csv`, import.meta.url), 'utf8');
  const [head, columns, ...rows] = text
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => line.split(','));
  return {
    format: head[0],
    counts: columns.slice(1).map(Number),
    rows: rows.map(([hex, ...partitions]) => ({ key: Buffer.from(hex, 'hex').toString(), partitions })),
  };
}

const orders = (count) => Array.from({ length: count }, (_, n) => `order-${n}`);

describe('default key hashes', () => {
  it.each(CLIENTS)('agree with the real %s client', (client) => {
    const { format, counts, rows } = readVectors(client);
    const ours = rows.map(({ key }) => ({
      key,
      partitions: counts.map((count) => String(routeKey(client, key, count).partition ?? 'any')),
    }));
    expect(format).toBe('format 1');
    expect(rows.length).toBeGreaterThan(250);
    expect(ours).toEqual(rows);
  });

  it('are, for Java, the one that runs use', () => {
    const { counts, rows } = readVectors('java');
    for (const { key, partitions } of rows) {
      expect(counts.map((count) => partitionForKey(key, count))).toEqual(partitions.map(Number));
    }
  });

  it('send one key to different partitions', () => {
    expect(routeKey('java', 'TT0124', 15).partition).toBe(10);
    expect(routeKey('librdkafka', 'TT0124', 15).partition).toBe(9);
    expect(routeKey('java', '100:48069', 12).partition).toBe(9);
  });

  it('tell an empty key from none, except in librdkafka', () => {
    expect(CLIENTS.map((client) => routeKey(client, '', 4).kind)).toEqual(['hashed', 'sticky', 'hashed']);
    expect(CLIENTS.map((client) => routeKey(client, null, 4).kind)).toEqual(['sticky', 'sticky', 'random']);
  });
});

describe('many keys', () => {
  it('spread evenly when they all differ', () => {
    const spread = spreadKeys('java', orders(10_000), 8);
    expect(spread.partitions.reduce((sum, { records }) => sum + records, 0)).toBe(10_000);
    expect(spread.skew).toBeLessThan(1.1);
    expect(spread.hotKeys).toEqual([]);
  });

  it('leave a hot key whole on one partition', () => {
    const spread = spreadKeys('java', [...orders(600), ...Array(400).fill('big')], 10);
    const hot = { key: 'big', records: 400, partition: partitionForKey('big', 10) };
    expect(spread).toMatchObject({ distinctKeys: 601, evenShare: 100, hotKeys: [hot] });
    expect(spread.partitions[hot.partition].heaviest).toEqual(hot);
    expect(spread.skew).toBeGreaterThan(4);
  });

  it('count apart the records that the client does not hash', () => {
    expect(spreadKeys('librdkafka', ['', ''], 3)).toMatchObject({ unhashed: 2, skew: 0 });
  });

  it.each([
    [4, 5, 0.8],
    [4, 8, 0.5],
  ])('move from %i partitions to %i in the share that the lesson gives', (before, after, share) => {
    const moved = keyMoves(orders(10_000), before, after).filter(({ from, to }) => from !== to);
    expect(moved.length / 10_000).toBeCloseTo(share, 1);
  });
});
