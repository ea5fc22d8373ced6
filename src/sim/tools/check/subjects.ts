import { LIMITS } from '../../engine/experiment/limits.ts';
import { isOfCommits, SEARCH_LIMITS, SearchError } from '../fault-search/types.ts';
import { importedExperiment } from '../import/experiment.ts';
import type { ImportedCluster, PartitionShape } from '../import/types.ts';
import type { CheckInput, Subject } from './types.ts';

/**
 * The users' producers don't write to Kafka's own topics, so those are searched only when there are no others. Their
 * groups do commit to one; but a lone broker stops everything, which its other topics already show.
 */
function searchedShapes({ shapes, brokers }: ImportedCluster): PartitionShape[] {
  if (shapes.every(({ isInternal }) => isInternal)) return shapes;
  return shapes.filter(({ isInternal, examples }) => !isInternal || (brokers.length > 1 && examples.some(isOfCommits)));
}

export function subjectsOf(setup: CheckInput): Subject[] {
  if ('experiment' in setup) return [{ experiment: setup.experiment, shape: null }];
  const shapes = searchedShapes(setup.cluster);
  if (shapes.length === 0) throw new SearchError({ code: 'no-topics' });
  if (shapes.length > SEARCH_LIMITS.probes) {
    throw new SearchError({ code: 'over-limit', limit: 'probes', found: shapes.length });
  }
  return shapes.map((shape) => ({ experiment: importedExperiment(setup.cluster, [shape.id], LIMITS.brokers), shape }));
}
