import { TRANSACTIONS_TOPIC } from '../../engine/experiment/internal-topics.ts';
import { LIMITS } from '../../engine/experiment/limits.ts';
import { resolveProducerSettings } from '../../engine/experiment/settings.ts';
import type { Experiment } from '../../engine/experiment/types.ts';
import { isOfCommits, SEARCH_LIMITS, SearchError } from '../fault-search/types.ts';
import { importedExperiment } from '../import/experiment.ts';
import { hasTransactions } from '../import/shapes.ts';
import type { ImportedCluster, PartitionShape } from '../import/types.ts';
import type { CheckInput, Subject } from './types.ts';

function storesTransactions(cluster: ImportedCluster, { examples }: PartitionShape): boolean {
  return hasTransactions(cluster) && examples.some(({ topic }) => topic === TRANSACTIONS_TOPIC);
}

/** An import keeps no `transactional.id`. The shape has one partition, so any will do. */
function withTransactionalId(experiment: Experiment): Experiment {
  const able = experiment.producers.find(({ settings }) => resolveProducerSettings(settings)['enable.idempotence']);
  const { name = 'transactional', settings = {} } = able ?? {};
  const producer = { name, settings: { ...settings, 'transactional.id': name } };
  return { ...experiment, producers: [producer, ...experiment.producers.filter((one) => one !== able)], steps: [] };
}

/**
 * The users' producers don't write to Kafka's own topics, so those are searched only when there are no others. Their
 * coordinators do live there; but a lone broker stops everything, which its other topics already show.
 */
function searchedShapes(cluster: ImportedCluster): PartitionShape[] {
  const { shapes, brokers } = cluster;
  if (shapes.every(({ isInternal }) => isInternal)) return shapes;
  const isNeeded = (shape: PartitionShape): boolean =>
    shape.examples.some(isOfCommits) || storesTransactions(cluster, shape);
  return shapes.filter((shape) => !shape.isInternal || (brokers.length > 1 && isNeeded(shape)));
}

export function subjectsOf(setup: CheckInput): Subject[] {
  if ('experiment' in setup) return [{ experiment: setup.experiment, shape: null }];
  const shapes = searchedShapes(setup.cluster);
  if (shapes.length === 0) throw new SearchError({ code: 'no-topics' });
  if (shapes.length > SEARCH_LIMITS.probes) {
    throw new SearchError({ code: 'over-limit', limit: 'probes', found: shapes.length });
  }
  return shapes.map((shape) => {
    const experiment = importedExperiment(setup.cluster, [shape.id], LIMITS.brokers);
    return {
      experiment: storesTransactions(setup.cluster, shape) ? withTransactionalId(experiment) : experiment,
      shape,
    };
  });
}
