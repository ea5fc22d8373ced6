import type { Experiment } from '@offset-zero/sim';
import { Dice } from './dice.ts';
import type { Size } from './draft.ts';
import { GROUP_MOVES, withGroup, withOffsetsTopic } from './group.ts';
import { withCombinedNodes, withQuorum } from './quorum.ts';
import { withReassignments } from './reassignments.ts';
import { withTransactions } from './transactions.ts';

/** Adds one part of Kafka to a draft of faults. */
export type Layer = (experiment: Experiment, dice: Dice) => Experiment;

/** What all drafts of a seed share, so that passing over the racy ones doesn't favour the simple ones. */
export interface Recipe extends Size {
  layers: Layer[];
  /** By the engine's clock. */
  longestMs: number;
  /** How much longer than in the engine a real broker may take to start, while the groups' timers run on. */
  slowStartMs: number;
}

const FAULTS_ALONE: Recipe = {
  brokerCounts: [2, 3, 3, 3, 3, 4],
  waitingMs: 34_000,
  layers: [],
  longestMs: Number.POSITIVE_INFINITY,
  slowStartMs: 0,
};

const withoutElr: Layer = (experiment) => ({ ...experiment, features: { 'eligible.leader.replicas.version': 0 } });

function mixture(seed: number): Recipe {
  const dice = new Dice(`${seed}`);
  const some = (probability: number, ...layers: Layer[]): Layer[] => (dice.chance(probability) ? layers : []);
  const style = {
    protocol: dice.pick(['classic', 'classic', 'consumer'] as const),
    isStatic: dice.chance(0.4),
    firstMove: dice.pick(GROUP_MOVES),
  };
  const group = some(0.75, (draft, own) => withGroup(draft, own, style), ...some(0.7, withOffsetsTopic));
  const quorum = some(0.25, withCombinedNodes);
  return {
    brokerCounts: quorum.length > 0 ? [3] : [2, 3, 3],
    waitingMs: 15_000,
    layers: [
      ...group,
      ...some(0.4, withTransactions),
      ...some(group.length > 0 ? 0.4 : 1, withReassignments),
      ...some(0.4, withoutElr),
      ...quorum,
    ],
    longestMs: 60_000 + 15_000 * quorum.length + (group.length > 0 && style.protocol === 'consumer' ? 15_000 : 0),
    slowStartMs: 12_000,
  };
}

/** Each thousand seeds has its own. */
export function recipeOf(seed: number): Recipe {
  const thousand = Math.floor(seed / 1000);
  if (thousand === 2) return { ...FAULTS_ALONE, layers: [withTransactions] };
  if (thousand === 3) return { ...FAULTS_ALONE, layers: [withQuorum] };
  return thousand === 4 ? mixture(seed) : FAULTS_ALONE;
}
