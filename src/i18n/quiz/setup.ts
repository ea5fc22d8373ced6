import { type Experiment, type Quiz, SETTINGS, type SettingValue, settingAt, type TimedAction } from '@offset-zero/sim';
import { formatBytes, formatDuration } from '../format.ts';
import type { Language } from '../language.ts';
import { quizMessages } from './index.ts';
import { code } from './step-parts.ts';
import { fillTemplate, type Span } from './template.ts';

/** What a learner is told before answering. All of it comes from the experiment, so none of it can go stale. */

export interface StepLine {
  /** The wait before the step, or the time of an action. */
  when: string;
  text: Span[];
  isMark: boolean;
}

function spansOf(language: Language, template: string): Span[] {
  return fillTemplate(language, template, () => null);
}

export function clusterLines(language: Language, { brokers, topics, consumers }: Experiment): Span[][] {
  const { setup } = quizMessages[language];
  const racks = [...new Set(brokers.flatMap(({ rack }) => rack ?? []))];
  const inRack = (name: string): number[] => brokers.filter(({ rack }) => rack === name).map(({ id }) => id);
  return [
    setup.brokers(brokers.length),
    ...racks.map((name) => setup.rack(name, inRack(name))),
    ...topics.map((topic) => setup.topic(topic, brokers.length)),
    ...consumers.map(setup.consumer),
  ].map((template) => spansOf(language, template));
}

function givenAddresses({ config, topics, producers, consumers }: Experiment): string[] {
  const isShared = (setting: string): boolean => setting in SETTINGS.producer && setting in SETTINGS.consumer;
  const owned = [topics, producers, consumers].flatMap((owners) =>
    owners.flatMap(({ name, settings }) =>
      Object.keys(settings).map((setting) => (owners.length > 1 || isShared(setting) ? `${name}/${setting}` : setting)),
    ),
  );
  return [...owned, ...Object.keys(config).map((setting) => `config/${setting}`)];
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
  const isSwitched = (address: string): boolean =>
    switched.some((other) => other === address || other.endsWith(`/${address}`) || address.endsWith(`/${other}`));
  return (setup.settings ?? givenAddresses(experiment))
    .filter((address) => !isSwitched(address))
    .map((address) => settingLine(language, address, settingAt(experiment, address)))
    .concat(features);
}

export function actionLines(language: Language, { topics }: Experiment, actions: readonly TimedAction[]): StepLine[] {
  const { setup } = quizMessages[language];
  return actions.flatMap(({ atMs, step }) => {
    if (step.type === 'wait' || step.type === 'mark') return [];
    return { when: setup.at(atMs), text: spansOf(language, setup.step(step, topics.length === 1)), isMark: false };
  });
}

/** `markText` gives the name of a mark that the learner should see. */
export function stepLines(
  language: Language,
  { experiment, setup: { through } }: Quiz,
  markText: (mark: string) => Span[] | undefined,
): StepLine[] {
  const { setup } = quizMessages[language];
  const lines: StepLine[] = [];
  let waitedMs = 0;
  const add = (text: Span[] | undefined, isMark: boolean): void => {
    if (!text) return;
    lines.push({ when: waitedMs > 0 ? setup.after(waitedMs) : '', text, isMark });
    waitedMs = 0;
  };
  for (const step of experiment.steps) {
    if (step.type === 'wait') waitedMs += step.ms;
    else if (step.type === 'mark') add(markText(step.name), true);
    else add(spansOf(language, setup.step(step, experiment.topics.length === 1)), false);
    if (step.type === 'mark' && step.name === through) break;
  }
  if (waitedMs > 0) lines.push({ when: '', text: spansOf(language, setup.passes(waitedMs)), isMark: false });
  return [...lines, ...actionLines(language, experiment, experiment.actions)];
}
