import { LIMITS } from '../../engine/experiment/limits.ts';
import { SEARCH_LIMITS, SearchError } from '../fault-search/types.ts';
import { importedExperiment } from '../import/experiment.ts';
import type { ImportedCluster, PartitionShape } from '../import/types.ts';
import type { CheckInput, Subject } from './types.ts';

/** The users' producers don't write to Kafka's own topics, so those are searched only when there are no others. */
function searchedShapes({ shapes }: ImportedCluster): PartitionShape[] {
  const own = shapes.filter(({ isInternal }) => !isInternal);
  return own.length > 0 ? own : shapes;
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
