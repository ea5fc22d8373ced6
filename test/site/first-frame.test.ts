import { expect, test } from 'vitest';
import { loadLessonExperiment, momentOf, runOf } from '../../src/site/experiments.ts';

const experiment = loadLessonExperiment('offsets-crash-before-commit');

test("a widget's first frame is a mark, the end, or the moment that a query gives", () => {
  const run = runOf(experiment);
  const crash = run.facts.find(({ type }) => type === 'consumer-crashed');
  expect(momentOf(experiment, 'crashed')).toBe(crash.atMs);
  expect(momentOf(experiment, 'facts[type=consumer-crashed].first.atMs')).toBe(crash.atMs);
  expect(momentOf(experiment, 'end')).toBe(run.atMs);
});

test('a first frame that names no single moment is refused', () => {
  expect(() => momentOf(experiment, 'crashd')).toThrow('the nearest valid name is "crashed"');
  expect(() => momentOf(experiment, 'facts[type=send-acked].atMs')).toThrow('not one moment');
  expect(() => momentOf(experiment, 'fcts.first.atMs')).toThrow('facts');
});
