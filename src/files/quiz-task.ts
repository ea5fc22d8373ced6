import {
  type Challenge,
  type Claim,
  type Experiment,
  ExperimentError,
  MOST_CHALLENGE_SCHEDULES,
  parseExperiment,
  readClaims,
  settingAt,
  type Task,
  withSettings,
  writeExperiment,
} from '@offset-zero/sim';
import { stringify } from 'yaml';
import { causeText } from './problem-text.ts';
import type { ChallengeFields, QuizFields } from './quiz-schema.ts';
import type { YamlFile, YamlPath } from './yaml-file.ts';

/** Runs `work`, and reports the engine's refusal against this part of the file. */
export function blamingPart<Result>(file: YamlFile, path: YamlPath, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    const [problem] = error instanceof ExperimentError ? error.problems : [];
    if (!problem) throw error;
    return file.refuse([...path, ...problem.path], causeText(problem), problem);
  }
}

function mapValues<From, To>(from: Record<string, From>, map: (value: From, key: string) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(from).map(([key, value]) => [key, map(value, key)]));
}

export function readNamedClaims(file: YamlFile, field: string, raw: Record<string, unknown>): Record<string, Claim[]> {
  return mapValues(raw, (claims, id) => blamingPart(file, [field, id], () => readClaims(claims)));
}

function forbidsLoss({ query, is, max }: Claim): boolean {
  return (
    /\[(fates?=lost|type=record-lost)\]/.test(query) && (is === 0 || max === 0 || (Array.isArray(is) && !is.length))
  );
}

function readChallenge(file: YamlFile, raw: ChallengeFields, experiment: Experiment): Challenge {
  if (experiment.actions.length > 0) {
    file.refuse(['experiment'], 'the experiment of a challenge has only steps: the actions are the learner’s', {
      code: 'quiz-rule',
      rule: 'own-actions',
      items: [],
    });
  }
  const goal = readNamedClaims(file, 'goal', raw.goal);
  const writes = raw.writes ?? (raw.aim === 'protect' ? 'sends' : null);
  if (writes === null && Object.values(goal).flat().some(forbidsLoss)) {
    file.refuse(['aim'], 'a goal of losing nothing is met by writing nothing, so its aim must be "protect"', {
      code: 'quiz-rule',
      rule: 'aim',
      items: [],
    });
  }
  for (const address of Object.keys(raw.settings)) {
    blamingPart(file, ['settings', address], () => settingAt(experiment, address));
  }
  for (const [address, values] of Object.entries(raw.alter ?? {})) {
    const [topic = ''] = address.split('/');
    const topics = experiment.topics.map(({ name }) => name);
    if (!topics.includes(topic))
      file.refuse(['alter', address], `expected TOPIC/SETTING, for one of ${topics.join(', ')}`);
    for (const value of values)
      blamingPart(file, ['alter', address], () => withSettings(experiment, { [address]: value }));
  }
  const { actions } = blamingPart(file, ['solution'], () =>
    parseExperiment(writeExperiment(experiment) + stringify({ actions: raw.solution.actions })),
  );
  return {
    kind: 'challenge',
    settings: raw.settings,
    ...(raw.alter && { alter: raw.alter }),
    actions: raw.actions,
    goal,
    writes,
    ...(raw.survives && { survives: { ...raw.survives, outageFaults: 1, schedules: MOST_CHALLENGE_SCHEDULES } }),
    par: raw.par,
    solution: { settings: raw.solution.settings, actions },
  };
}

export function readTask(file: YamlFile, raw: QuizFields, experiment: Experiment): Task {
  if ('goal' in raw) return readChallenge(file, raw, experiment);
  if ('events' in raw) return { kind: 'events', events: raw.events };
  if ('options' in raw) {
    return {
      kind: raw.kind === 'set' ? 'statements' : 'choice',
      options: readNamedClaims(file, 'options', raw.options),
    };
  }
  if ('from' in raw) return { kind: 'set', answer: raw.answer, from: raw.from };
  if (!('mistakes' in raw)) return { kind: 'order', answer: raw.answer };
  const { answer, unit, within } = raw;
  const mistakes = mapValues(raw.mistakes, (mistake) =>
    typeof mistake === 'string'
      ? { query: mistake, offset: 0 }
      : { query: mistake.query ?? answer, offset: mistake.offset },
  );
  return { kind: 'number', answer, unit, within, mistakes };
}
