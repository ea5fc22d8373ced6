import { LIMITS } from '../experiment/limits.ts';
import { SEARCH_LIMITS, SearchError } from '../fault-search/types.ts';
import { importedExperiment } from '../import/experiment.ts';
import type { ImportedCluster, PartitionShape } from '../import/types.ts';
import type { CheckInput, Subject } from './types.ts';

/** The users' producers don't write to Kafka's own topics, so those are searched only when there are no others. */
function searchedShapes({ shapes }: ImportedCluster): PartitionShape[] {
  const own = shapes.filter(({ isInternal }) => !isInternal);
  return own.length > 0 ? own : shapes;
}

function subjectOf(cluster: ImportedCluster, shape: PartitionShape): Subject {
  const experiment = importedExperiment(cluster, [shape.id]);
  // A fix may move copies to other brokers: as many as an experiment can hold, one of each rack first.
  const firstOfRacks = cluster.brokers.filter(
    ({ rack }, index, all) => all.findIndex((one) => one.rack === rack) === index,
  );
  const wanted = [...experiment.brokers, ...firstOfRacks, ...cluster.brokers];
  const ids = [...new Set(wanted.map(({ id }) => id))].slice(0, LIMITS.brokers);
  return { experiment: { ...experiment, brokers: cluster.brokers.filter(({ id }) => ids.includes(id)) }, shape };
}

export function subjectsOf(setup: CheckInput): Subject[] {
  if ('experiment' in setup) return [{ experiment: setup.experiment, shape: null }];
  const shapes = searchedShapes(setup.cluster);
  if (shapes.length > SEARCH_LIMITS.probes) {
    throw new SearchError({ code: 'over-limit', limit: 'probes', found: shapes.length });
  }
  return shapes.map((shape) => subjectOf(setup.cluster, shape));
}
