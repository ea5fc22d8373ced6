import { type Experiment, type Quiz, SETTINGS, type SettingValue, settingAt } from '@offset-zero/sim';
import { formatBytes, formatDuration } from '../format.ts';
import type { Language } from '../language.ts';
import { code } from './step-parts.ts';
import { type Span, spansOf } from './template.ts';

/** A setting on which all topics, producers or consumers agree is told once, with no owner. */
function givenAddresses(experiment: Experiment, isShown: (address: string) => boolean): string[] {
  const { config, topics, producers, consumers } = experiment;
  const isShared = (setting: string): boolean => setting in SETTINGS.producer && setting in SETTINGS.consumer;
  const owned = [topics, producers, consumers].flatMap((owners) =>
    owners.flatMap(({ name, settings }) =>
      Object.keys(settings).map((setting) => {
        const isCommon = owners.every(
          (other) =>
            Object.hasOwn(other.settings, setting) &&
            isShown(`${other.name}/${setting}`) &&
            settingAt(experiment, `${other.name}/${setting}`) === settingAt(experiment, `${name}/${setting}`),
        );
        return isCommon && !isShared(setting) ? setting : `${name}/${setting}`;
      }),
    ),
  );
  return [...new Set(owned), ...Object.keys(config).map((setting) => `config/${setting}`)];
}

/** `acks=all`, after its owner if the address names one, and with a long time or size in units that people use. */
export function settingLine(language: Language, address: string, value: SettingValue | undefined): Span[] {
  const [setting = '', owner] = address.replace('config/', '').split('/').reverse();
  const format = setting.endsWith('.ms') ? formatDuration : /\.(bytes|size)$/.test(setting) ? formatBytes : undefined;
  const gloss = format && Number(value) >= 1024 ? ` (${format(language, Number(value))})` : '';
  return spansOf(language, `${owner ? `${owner}: ` : ''}${code(`${setting}=${value}`)}${gloss}`);
}

export function settingLines(language: Language, { experiment, setup, task }: Quiz): Span[][] {
  const features = Object.entries(experiment.features ?? {}).map(([name, level]) => settingLine(language, name, level));
  // A challenge shows the settings that can be changed on their switches.
  const switched = Object.keys(task.kind === 'challenge' ? { ...task.settings, ...task.alter } : {});
  const isShown = (address: string): boolean =>
    !switched.some((other) => other === address || other.endsWith(`/${address}`) || address.endsWith(`/${other}`));
  return (setup.settings ?? givenAddresses(experiment, isShown))
    .filter(isShown)
    .map((address) => settingLine(language, address, settingAt(experiment, address)))
    .concat(features);
}
