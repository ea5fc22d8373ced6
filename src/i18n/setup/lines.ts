import type { Experiment, Quiz, TimedAction } from '@offset-zero/sim';
import type { Language } from '../language.ts';
import { quizMessages } from '../quiz/index.ts';
import { namesController, type ToldStep } from '../quiz/step-parts.ts';
import { nodeNames } from '../quiz/strip.ts';
import { type Span, spansOf } from '../quiz/template.ts';
import { setupMessages } from './index.ts';

/** What a learner is told before answering. All of it comes from the experiment, so none of it can go stale. */

export interface StepLine {
  /** The wait before the step, or the time of an action. */
  when: string;
  text: Span[];
  isMark: boolean;
}

export function clusterLines(language: Language, { brokers, controllers, topics, consumers }: Experiment): Span[][] {
  const setup = setupMessages[language];
  const racks = [...new Set(brokers.flatMap(({ rack }) => rack ?? []))];
  const inRack = (name: string): number[] => brokers.filter(({ rack }) => rack === name).map(({ id }) => id);
  return [
    setup.brokers(brokers.length),
    ...racks.map((name) => setup.rack(name, inRack(name))),
    ...(controllers
      ? [
          setup.controllers(
            controllers,
            brokers.map(({ id }) => id),
          ),
        ]
      : []),
    ...topics.map((topic) => setup.topic(topic, brokers.length)),
    ...consumers.map(setup.consumer),
  ].map((template) => spansOf(language, template));
}

function sentence(language: Language, experiment: Experiment, step: ToldStep): Span[] {
  const setup = setupMessages[language];
  const template = namesController(experiment, step)
    ? setup.nodeStep(step, nodeNames(language, experiment, step))
    : setup.step(step, experiment.topics.length === 1);
  return spansOf(language, template);
}

export function actionLines(language: Language, experiment: Experiment, actions: readonly TimedAction[]): StepLine[] {
  return actions.flatMap(({ atMs, step }) => {
    if (step.type === 'wait' || step.type === 'mark') return [];
    return {
      when: quizMessages[language].at(atMs),
      text: sentence(language, experiment, step),
      isMark: false,
    };
  });
}

/** `markText` gives the name of a mark that the learner should see. */
export function stepLines(
  language: Language,
  { experiment, setup: { through } }: Quiz,
  markText: (mark: string) => Span[] | undefined,
): StepLine[] {
  const setup = setupMessages[language];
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
    else add(sentence(language, experiment, step), false);
    if (step.type === 'mark' && step.name === through) break;
  }
  if (waitedMs > 0) lines.push({ when: '', text: spansOf(language, setup.passes(waitedMs)), isMark: false });
  return [...lines, ...actionLines(language, experiment, experiment.actions)];
}
