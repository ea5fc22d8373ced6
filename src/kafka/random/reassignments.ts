import type { Experiment, Step } from '@offset-zero/sim';
import type { Dice } from './dice.ts';
import { MARGIN_MS } from './draft.ts';

/** The same faults, while one partition is moved again and again. A move to a broker that is down stays open for a cancel. */
export function withReassignments(experiment: Experiment, dice: Dice): Experiment {
  const ids = experiment.brokers.map(({ id }) => id);
  const { name: topic, replicas: placements } = dice.pick(experiment.topics);
  const partition = dice.pick([...placements.keys()]);
  const reassign = (replicas: number[] | null): Step[] => [
    { type: 'reassign', topic, partition, replicas },
    { type: 'wait', ms: MARGIN_MS.admin },
  ];
  const steps = experiment.steps.flatMap((step) =>
    step.type === 'mark'
      ? [
          ...reassign(dice.shuffled(ids).slice(0, dice.pick([1, 2, 2, 3]))),
          step,
          ...(dice.chance(0.3) ? reassign(null) : []),
        ]
      : step,
  );
  return { ...experiment, steps };
}
