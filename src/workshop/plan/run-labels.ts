import { type Experiment, settingAt } from '@offset-zero/sim';

function givenSettings({ config, topics, producers, consumers }: Experiment): string[] {
  return [config, ...[...topics, ...producers, ...consumers].map(({ settings }) => settings)].flatMap(Object.keys);
}

/** For each run, its values of the settings in which the runs differ: `acks=1`. Empty if only their steps do. */
export function differencesOf(experiments: readonly Experiment[]): string[] {
  const names = [...new Set(experiments.flatMap(givenSettings))];
  const differing = names.filter(
    (name) => new Set(experiments.map((experiment) => settingAt(experiment, name))).size > 1,
  );
  return experiments.map((experiment) => differing.map((name) => `${name}=${settingAt(experiment, name)}`).join(' '));
}
