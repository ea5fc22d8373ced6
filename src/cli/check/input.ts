import {
  type CheckInput,
  defaultFeatures,
  type Experiment,
  isExperimentText,
  type KafkaVersion,
} from '@offset-zero/sim';
import { loadVariant } from '../../disk/course-files.ts';
import { expectKind } from '../../disk/text-file.ts';
import { UsageError } from '../command.ts';
import { readImportFiles, readImportSource } from './import-files.ts';

/** `file` is null for a cluster, which several files may describe. */
export type NamedSetup = CheckInput & { file: string | null };

/** Each experiment stands alone. All other files describe one cluster together. */
export function readSetups(files: readonly string[], variant: string | undefined, kafka?: KafkaVersion): NamedSetup[] {
  const named = [...new Set(files)];
  for (const file of named) expectKind(file, readImportSource(file).text, 'cluster');
  const experiments = named.filter((file) => isExperimentText(readImportSource(file).text));
  const others = named.filter((file) => !experiments.includes(file));
  if (variant !== undefined && experiments.length === 0) throw new UsageError('--variant needs an experiment file.');
  const clusters = others.length > 0 ? [{ file: null, cluster: readImportFiles(others, { kafka }) }] : [];
  const load = (file: string): Experiment => {
    const experiment = loadVariant(file, variant);
    return kafka ? { ...experiment, features: { ...defaultFeatures(kafka), ...experiment.features } } : experiment;
  };
  return [...experiments.map((file) => ({ file, experiment: load(file) })), ...clusters];
}
