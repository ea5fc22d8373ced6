import { type Experiment, experimentData, murmur2, readExperiment, utf8 } from '@offset-zero/sim';

/** The same for equal data, whatever the order of its fields. */
export function canonical(value: unknown): string {
  const sorted = (_: string, inner: unknown): unknown =>
    typeof inner === 'object' && inner !== null && !Array.isArray(inner)
      ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1)))
      : inner;
  return JSON.stringify(value, sorted) ?? '';
}

/** The experiment as a link or storage would return it. Throws an `ExperimentError` if they couldn't. */
export function readBack(experiment: Experiment): Experiment {
  return readExperiment(JSON.parse(JSON.stringify(experimentData(experiment))));
}

const identities = new WeakMap<Experiment, string>();

/** Equal for two experiments that give the same run. What their authors claim doesn't count. */
export function identityOf(experiment: Experiment): string {
  const identity = identities.get(experiment) ?? canonical(experimentData({ ...experiment, expect: [] }));
  identities.set(experiment, identity);
  return identity;
}

export const isSame = (a: Experiment, b: Experiment): boolean => identityOf(a) === identityOf(b);

/** Short, and changed by any change to what a file would hold. */
export const fingerprint = (experiment: Experiment): string =>
  String(murmur2(utf8(canonical(experimentData(experiment)))));
