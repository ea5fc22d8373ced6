import { type BrokerSpec, type Experiment, nodeIdsOf, votersOf } from '@offset-zero/sim';
import { isBroker } from '../../../i18n/quiz/step-parts.ts';
import { emptiestRack, withoutVoter } from './edits.ts';

/** What the forms do to the quorum. A combined voter has its broker's rack, and so none of its own. */

export type VoterKind = 'dedicated' | 'combined';

const USUAL_VOTERS = 3;
const FIRST_DEDICATED_ID = 11;

export function brokersWithoutVote({ brokers, controllers = [] }: Experiment): BrokerSpec[] {
  return brokers.filter(({ id }) => !controllers.some((voter) => voter.id === id));
}

/** It goes to the rack with the fewest voters. With no broker left to combine, nothing changes. */
export function withNewVoter(experiment: Experiment, kind: VoterKind): Experiment {
  const { brokers, controllers = [] } = experiment;
  const voters = votersOf(experiment);
  if (kind === 'combined') {
    const free = brokersWithoutVote(experiment);
    const host = free.find(({ rack }) => rack === emptiestRack(free, voters));
    return host ? { ...experiment, controllers: [...controllers, { id: host.id, rack: null }] } : experiment;
  }
  let id = Math.max(FIRST_DEDICATED_ID, ...controllers.map((voter) => (isBroker(experiment, voter.id) ? 0 : voter.id)));
  while (nodeIdsOf(experiment).includes(id)) id++;
  return { ...experiment, controllers: [...controllers, { id, rack: emptiestRack([...brokers, ...voters], voters) }] };
}

export function withQuorum(experiment: Experiment, kind: VoterKind): Experiment {
  return Array.from({ length: USUAL_VOTERS }).reduce<Experiment>((next) => withNewVoter(next, kind), experiment);
}

export function withoutQuorum(experiment: Experiment): Experiment {
  return (experiment.controllers ?? []).reduce((next, { id }) => withoutVoter(next, id), experiment);
}
