import { ACTIVE_CONTROLLER, type Experiment, type Step } from '@offset-zero/sim';
import type { Dice } from './dice.ts';

const VOTERS = [11, 12, 13];
/** An election, and after it a whole new session for each broker. */
const FAILOVER_MS = 10_000;
/** These would wait a minute or more for a quorum. */
const NEED_A_CONTROLLER: readonly Step['type'][] = ['start', 'stop', 'elect', 'alter'];

const SILENT_FAULTS: readonly Step['type'][] = ['kill', 'power-off', 'wipe', 'isolate'];

/** The same experiment with every broker a voter, so that each fault strikes the quorum too. */
export function withCombinedNodes(experiment: Experiment): Experiment {
  const steps = experiment.steps.flatMap((step): Step[] =>
    SILENT_FAULTS.includes(step.type) ? [step, { type: 'wait', ms: FAILOVER_MS / 2 }] : [step],
  );
  return { ...experiment, controllers: experiment.brokers, steps };
}

/** The same experiment with three controllers, which fail around two of its moves. A move ends with a mark. */
export function withQuorum(experiment: Experiment, dice: Dice): Experiment {
  const moves: Step[][] = [[]];
  for (const step of experiment.steps) {
    moves.at(-1)?.push(step);
    if (step.type === 'mark') moves.push([]);
  }
  const struck = dice.shuffled([...moves.keys()].slice(0, -1)).slice(0, 2);
  return {
    ...experiment,
    controllers: VOTERS.map((id) => ({ id, rack: null })),
    steps: moves.flatMap((move, index) => (struck.includes(index) ? strike(move, index, dice) : move)),
  };
}

function strike(move: Step[], index: number, dice: Dice): Step[] {
  const losesMajority = !move.some(({ type }) => NEED_A_CONTROLLER.includes(type)) && dice.chance(0.6);
  const type = dice.pick(['kill', 'stop', 'power-off', 'isolate'] as const);
  const brokers = losesMajority ? dice.shuffled(VOTERS).slice(0, 2) : [ACTIVE_CONTROLLER];
  const repairs: Step[] =
    type === 'isolate' ? VOTERS.map((target) => ({ type: 'heal', target })) : [{ type: 'start', brokers: VOTERS }];
  return [
    { type, brokers },
    { type: 'wait', ms: FAILOVER_MS / 2 },
    ...move,
    ...repairs,
    { type: 'wait', ms: FAILOVER_MS },
    { type: 'mark', name: `controllers-back-${index}` },
  ];
}
