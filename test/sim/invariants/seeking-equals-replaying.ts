import { draw } from '../../../src/sim/engine/kernel/random.ts';
import { firstDifference } from '../support/observe.ts';

/** A moment looks the same however it was reached: `views` came from playing forward, and these seeks jump about. */
export function* seekingEqualsReplaying({ sim, experiment, views, stepped }) {
  const wanted = Array.from({ length: 8 }, (_, index) => views[draw(experiment.seed, 0, index, views.length)]);
  wanted.push(views.at(-1));
  const told = JSON.stringify([stepped.facts, stepped.messages]);
  // All are taken before any is compared, since a later seek must not change an earlier view.
  // Stepping through idle time makes the run long enough to have checkpoints.
  const found = wanted.map(({ atMs }) => stepped.viewAt(atMs));
  for (const [index, view] of wanted.entries()) {
    const difference = firstDifference(view, found[index]);
    if (difference) yield `seeking to ${view.atMs} ms: ${difference}`;
  }
  // Seeking rewinds the very objects that the facts and the outcome were made from.
  stepped.viewAt(wanted[0].atMs);
  if (JSON.stringify([stepped.facts, stepped.messages]) !== told) yield 'seeking changed a fact or a message';
  const outcome = { ...stepped.result };
  stepped.viewAt(wanted[1].atMs);
  const difference = firstDifference({ ...sim.runExperiment(experiment, { stepIdleTime: true }) }, outcome);
  if (difference) yield `the outcome after seeking: ${difference}`;
}
