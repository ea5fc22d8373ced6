import { parse } from 'node:path';
import {
  type Experiment,
  type ImportedCluster,
  importedExperiment,
  isExperimentText,
  LIMITS,
  type PartitionShape,
  SEARCH_LIMITS,
} from '@offset-zero/sim';
import { loadVariant } from '../files/experiment-file.ts';
import { readImportFiles, readImportSource } from '../files/import-files.ts';
import { shapeText } from '../files/import-text.ts';
import { InputError } from '../files/input-error.ts';
import { UsageError } from './command.ts';

/** One thing to search: an experiment file, or one shape of partition of an imported cluster. */
export interface Subject {
  title: string;
  /** How the names of saved findings begin. */
  stem: string;
  experiment: Experiment;
  file: string | null;
  shape: PartitionShape | null;
}

/** The users' producers don't write to Kafka's own topics, so those are searched only when there are no others. */
export function searchedShapes({ shapes }: ImportedCluster): PartitionShape[] {
  const own = shapes.filter(({ isInternal }) => !isInternal);
  return own.length > 0 ? own : shapes;
}

function subjectsOf(cluster: ImportedCluster): Subject[] {
  const shapes = searchedShapes(cluster);
  if (shapes.length > SEARCH_LIMITS.probes) {
    const count = `the listing has ${shapes.length} shapes of partition`;
    throw new InputError(`${count}, and a check takes ${SEARCH_LIMITS.probes} at the most; describe fewer topics`);
  }
  return shapes.map((shape) => {
    const experiment = importedExperiment(cluster, [shape.id]);
    // A fix may move copies to other brokers: as many as an experiment can hold, one of each rack first.
    const isFirstOfRack = cluster.brokers.map(
      ({ rack }, index, all) => all.findIndex((one) => one.rack === rack) === index,
    );
    const spare = [...cluster.brokers.filter((_, index) => isFirstOfRack[index]), ...cluster.brokers];
    const ids = [...new Set([...experiment.brokers, ...spare].map(({ id }) => id))].slice(0, LIMITS.brokers);
    return {
      title: shapeText(shape),
      stem: experiment.topics[0]?.name ?? 'topic',
      experiment: { ...experiment, brokers: cluster.brokers.filter(({ id }) => ids.includes(id)) },
      file: null,
      shape,
    };
  });
}

/** Each experiment stands alone. All other files describe one cluster together. */
export function readSubjects(
  files: readonly string[],
  variant: string | undefined,
): { subjects: Subject[]; cluster: ImportedCluster | null } {
  const named = [...new Set(files)];
  const experiments = named.filter((file) => isExperimentText(readImportSource(file).text));
  const others = named.filter((file) => !experiments.includes(file));
  if (variant !== undefined && experiments.length === 0) throw new UsageError('--variant needs an experiment file.');
  const cluster = others.length > 0 ? readImportFiles(others) : null;
  const subjects = experiments.map(
    (file): Subject => ({
      title: file,
      stem: parse(file).name,
      experiment: loadVariant(file, variant),
      file,
      shape: null,
    }),
  );
  return { subjects: [...subjects, ...(cluster ? subjectsOf(cluster) : [])], cluster };
}
