import { parseExperiment, runExperiment } from '@offset-zero/sim';
import { expect, test } from 'vitest';
import { createSandbox } from '../../src/widgets/playground/state/sandbox.ts';
import { experimentOf } from '../../src/widgets/playground/state/workspace.ts';
import { small } from './support.ts';

/** A write that is refused and retried for as long as the run lasts. */
const retrying = (duration: string) =>
  parseExperiment(`
format: 1
brokers: 2
topics: { t: { replicas: [[1, 2]], min.insync.replicas: 2 } }
producers: { p: { delivery.timeout.ms: 2000000000 } }
steps: [{ stop: 2 }, { send: { by: p, to: t } }, { wait: ${duration} }]`);

test('a short run is shown at once', () => {
  const [sandbox, next] = [createSandbox(small()), retrying('1m')];
  sandbox.edit(next);
  expect([experimentOf(sandbox.$workspace.get()), sandbox.$waiting.get()]).toEqual([next, null]);
});

test('a long run lets other work in, and ends as it would have at one go', async () => {
  const sandbox = createSandbox(small());
  const before = sandbox.$workspace.get();
  const edit = sandbox.edit(retrying('2h'));
  expect(sandbox.$waiting.get()).toBeGreaterThan(0);
  expect(sandbox.$workspace.get()).toBe(before);
  expect(await edit).toBeNull();
  expect([sandbox.$waiting.get(), sandbox.$history.get().past]).toEqual([null, [before]]);

  expect(sandbox.active.$timeline.get().facts).toHaveLength(runExperiment(retrying('2h')).facts.length);
});

test('a long run that is cancelled, or that passes the limit, changes nothing', async () => {
  const sandbox = createSandbox(small());
  const before = sandbox.$workspace.get();
  const edit = () => sandbox.edit(retrying('7d'));
  const cancelled = edit();
  sandbox.cancel();
  expect(await cancelled).toEqual({ kind: 'cancelled' });
  expect(await edit()).toEqual({ kind: 'limit', limit: 'events' });
  expect([sandbox.$workspace.get(), sandbox.$waiting.get()]).toEqual([before, null]);
});
