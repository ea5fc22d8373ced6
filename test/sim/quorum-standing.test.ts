import {
  metadataChange,
  parseExperiment,
  type QuorumView,
  quorumStanding,
  runExperiment,
  settingAt,
  Timeline,
  withSettings,
} from '@offset-zero/sim';
import { expect, test } from 'vitest';

const experiment = parseExperiment(`format: 1
brokers: [{ id: 1, rack: a }, { id: 2, rack: b }, { id: 3, rack: c }]
controllers: [{ id: 11, rack: a }, { id: 12, rack: b }, { id: 13, rack: b }]
topics: { t: { replicas: [[1, 2, 3], [2, 3, 1]] } }
steps: [wait: 1s, kill: { rack: a }, wait: 20s, kill: 12, wait: 10s]`);
const timeline = new Timeline(experiment);
const quorumAt = (atMs: number): QuorumView => timeline.viewAt(atMs).quorum as QuorumView;

test('a quorum decides, elects, and is without a majority before its leader has noticed', () => {
  expect([500, 1500, 20_000, 21_100].map((atMs) => quorumStanding(quorumAt(atMs)))).toEqual([
    { present: 3, state: 'deciding' },
    { present: 2, state: 'electing' },
    { present: 2, state: 'deciding' },
    { present: 1, state: 'no-majority' },
  ]);
});

test('a metadata entry is named by what it changes', () => {
  const log = quorumAt(20_000).voters[2]?.entries ?? [];
  const start = quorumAt(0).committedOffset;
  const changes = log.slice(start).map((_, index) => metadataChange(log, start + index));
  expect(changes).toHaveLength(4);
  expect(changes).toEqual(
    expect.arrayContaining([
      { kind: 'epoch', numbers: [quorumAt(20_000).epoch] },
      { kind: 'broker-out', numbers: [1] },
      { kind: 'leader', numbers: [2] },
      { kind: 'isr', numbers: [2, 3] },
    ]),
  );
  expect(metadataChange(log, log.length)).toBeUndefined();
});

test('controllers/racks moves, adds and drops voters', () => {
  const placed = (racks: string) => withSettings(experiment, { 'controllers/racks': racks });
  expect(settingAt(experiment, 'controllers/racks')).toBe('a,b,b');
  expect(placed('a, b, c, c').controllers?.slice(2)).toEqual([
    { id: 13, rack: 'c' },
    { id: 14, rack: 'c' },
  ]);
  expect(runExperiment(placed('a,a,b')).partitions['t-0']?.leader).toBe(1);
  expect(() => placed('a,,b')).toThrow();
  // The steps still name voter 12.
  expect(() => placed('a')).toThrow();
});
