import { firstDifference } from '../support/observe.ts';

export function* writtenFileGivesTheSameRun({ sim, experiment, timeline }) {
  const reread = sim.parseExperiment(sim.writeExperiment(experiment));
  const difference = firstDifference(timeline.result, sim.runExperiment(reread));
  if (difference) yield `the written file runs differently: ${difference}`;
}
