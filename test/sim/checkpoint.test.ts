import { expect, test } from 'vitest';
import { everyExperimentFile, loadTrials } from '../../src/kafka/trials.ts';
import { Checkpoint } from '../../src/sim/engine/checkpoint.ts';
import { createWorld } from '../../src/sim/engine/cluster.ts';
import { Snapshot } from '../../src/sim/engine/kernel/snapshot.ts';
import { takeSnapshot } from '../../src/sim/engine/observe/outcome.ts';
import { handleNextEvent, runUntil } from '../../src/sim/engine/steps/script.ts';

const CHECKPOINTS = 4;
const MOST_EVENTS = 3000;

test('a snapshot brings back fields, lists and the order of maps, and leaves given lists alone', () => {
  const child = { count: 1, ids: [1] };
  const root = {
    child,
    nested: [[child]],
    map: new Map([
      ['a', [1]],
      ['b', [2]],
    ]),
  };
  const before = structuredClone(root);
  const snapshot = new Snapshot(root);
  for (const _ of [1, 2]) {
    const given = child.ids;
    given.push(2);
    child.count++;
    root.nested[0].pop();
    root.map.get('b').push(3);
    root.map.delete('a');
    root.map.set('a', []);
    snapshot.restore();
    expect(root).toEqual(before);
    expect([...root.map.keys()]).toEqual(['a', 'b']);
    expect(root.nested[0][0]).toBe(child);
    expect(given).toEqual([1, 2]);
  }
});

test('every recorded experiment ends the same from any checkpoint, in any order', () => {
  const ending = (world) => {
    runUntil(world, Number.POSITIVE_INFINITY);
    return JSON.stringify([world.eventCount, world.factCount, takeSnapshot(world)]);
  };
  let rewound = 0;
  for (const { experiment, name, variant } of everyExperimentFile().flatMap(loadTrials)) {
    const world = createWorld(experiment, {}, 'facts');
    const start = new Checkpoint(world);
    const wanted = ending(world);
    if (world.eventCount > MOST_EVENTS) continue;
    const facts = JSON.stringify(world.journal.facts);
    const interval = Math.ceil(world.eventCount / (CHECKPOINTS + 1));
    const checkpoints = [];
    start.restore();
    while (handleNextEvent(world, Number.POSITIVE_INFINITY)) {
      if (world.eventCount % interval === 0) checkpoints.push(new Checkpoint(world));
    }
    for (const checkpoint of checkpoints) {
      // From before it, as a search does.
      start.restore();
      checkpoint.restore();
      expect(ending(world) === wanted, `${name} ${variant} from ${checkpoint.nowMs} ms`).toBe(true);
      rewound++;
    }
    start.restore();
    expect(JSON.stringify(world.journal.facts) === facts, `${name} ${variant}`).toBe(true);
  }
  expect(rewound).toBeGreaterThan(1000);
}, 60_000);
