import * as whole from '@offset-zero/sim';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compactionStorms } from './support/compaction-storms.ts';
import { buildEngine } from './support/engine.ts';
import { firstDifference } from './support/observe.ts';

test('a cleaner that remembers the clean part does what one that rereads it does', async () => {
  const forgetting = { file: 'engine/log/clean-part.ts', from: 'REMEMBERED.set(segments, part);', to: '' };
  const engines = [whole, await buildEngine(forgetting)];
  let removals = 0;
  const property = fc.property(compactionStorms, (file) => {
    const [remembered, reread] = engines.map((sim) => sim.runExperiment(sim.readExperiment(file)));
    removals += remembered.facts.filter(({ type, records }) => type === 'log-compacted' && records.length > 0).length;
    expect(firstDifference(remembered, reread)).toBeUndefined();
  });
  fc.assert(property, { seed: 1, numRuns: 40, unbiased: true });
  expect(removals).toBeGreaterThan(100);
}, 120_000);
