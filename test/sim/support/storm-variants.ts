import fc from 'fast-check';
import { storms } from './storms.ts';

/** The same storms, on a cluster without eligible leader replicas, with its replicas on the move, or with cramped producers. */

export const stormsWithoutElr = storms.map((file) => ({
  ...file,
  features: { 'eligible.leader.replicas.version': 0 },
}));

export const stormsWithReassignments = fc.oneof(storms, stormsWithoutElr).chain((file) => {
  const ids = Array.from({ length: file.brokers }, (_, index) => index + 1);
  const move = fc.record({
    atMs: fc.oneof(fc.nat(60), fc.nat(40_000)),
    partition: fc.nat(file.topics.t.replicas.length - 1),
    replicas: fc.option(fc.shuffledSubarray(ids, { minLength: 1 }), { freq: 3 }),
  });
  return fc.array(move, { minLength: 1, maxLength: 6, size: 'max' }).map((moves) => ({
    ...file,
    actions: [
      ...file.actions,
      ...moves.map(({ atMs, ...rest }) => ({ at: `${atMs}ms`, reassign: { topic: 't', ...rest } })),
    ],
  }));
});

/** Room for one batch, and some clocks that run fast. */
export const stormsWithSmallBuffers = fc.tuple(storms, fc.constantFrom(0, 2000, 60_000)).map(([file, blockMs]) => {
  const small = { 'batch.size': 100, 'buffer.memory': 150, 'max.block.ms': blockMs };
  const { safe, loose } = file.producers;
  return {
    ...file,
    producers: { safe: { ...safe, ...small }, loose: { ...loose, ...small } },
    steps: file.steps.map((step) => (step.send?.age ? { send: { ...step.send, ahead: '2h' } } : step)),
  };
});
