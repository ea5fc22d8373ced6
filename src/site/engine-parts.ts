import { type Experiment, type PackedVariants, type PartName, partsOf, unpackVariants } from '@offset-zero/sim';

const isExperiment = (value: object): value is Experiment => 'brokers' in value && 'steps' in value;
const isPacked = (value: object): value is PackedVariants => 'first' in value && 'changes' in value;

/** The parts of the engine that the experiments anywhere in a widget's props need. */
export function partsIn(value: unknown): PartName[] {
  if (typeof value !== 'object' || value === null) return [];
  if (isExperiment(value)) return partsOf(value);
  return [...new Set((isPacked(value) ? unpackVariants(value) : Object.values(value)).flatMap(partsIn))];
}
