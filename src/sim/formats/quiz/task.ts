import { stringify } from 'yaml';
import { unknownName } from '../../engine/experiment/problem.ts';
import type { Claim, Experiment } from '../../engine/experiment/types.ts';
import { settingAt, withSettings } from '../experiment/change.ts';
import { readClaims } from '../experiment/read.ts';
import { writeExperiment } from '../experiment/write.ts';
import { parseExperiment } from '../experiment-text.ts';
import type { YamlFile } from '../yaml-file.ts';
import { countMoves } from './moves.ts';
import type { ChallengeFields, QuizFields } from './schema.ts';
import type { Challenge, Task } from './types.ts';
import { MOST_CHALLENGE_SCHEDULES } from './types.ts';

function mapValues<From, To>(from: Record<string, From>, map: (value: From, key: string) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(from).map(([key, value]) => [key, map(value, key)]));
}

export function readNamedClaims(file: YamlFile, field: string, raw: Record<string, unknown>): Record<string, Claim[]> {
  return mapValues(raw, (claims, id) => file.blaming([field, id], () => readClaims(claims)));
}

function forbidsLoss({ query, is, max }: Claim): boolean {
  return (
    /\[(fates?=lost|type=record-lost)\]/.test(query) && (is === 0 || max === 0 || (Array.isArray(is) && !is.length))
  );
}

function readChallenge(file: YamlFile, raw: ChallengeFields, experiment: Experiment): Challenge {
  if (experiment.actions.length > 0) {
    file.refuse(['experiment'], { code: 'quiz-rule', rule: 'own-actions', items: [] });
  }
  const goal = readNamedClaims(file, 'goal', raw.goal);
  const writes = raw.writes ?? (raw.aim === 'protect' ? 'sends' : null);
  if (writes === null && Object.values(goal).flat().some(forbidsLoss)) {
    file.refuse(['aim'], { code: 'quiz-rule', rule: 'aim', items: [] });
  }
  for (const address of Object.keys(raw.settings)) {
    file.blaming(['settings', address], () => settingAt(experiment, address));
  }
  for (const [address, values] of Object.entries(raw.alter ?? {})) {
    const [topic = ''] = address.split('/');
    const topics = experiment.topics.map(({ name }) => name);
    if (!topics.includes(topic)) file.refuse(['alter', address], unknownName('topic', topic, topics));
    for (const value of values) file.blaming(['alter', address], () => withSettings(experiment, { [address]: value }));
  }
  const { actions } = file.blaming(['solution'], () =>
    parseExperiment(writeExperiment(experiment) + stringify({ actions: raw.solution.actions })),
  );
  const solution = { settings: raw.solution.settings, actions };
  return {
    kind: 'challenge',
    settings: raw.settings,
    ...(raw.alter && { alter: raw.alter }),
    actions: raw.actions,
    goal,
    writes,
    ...(raw.survives && { survives: { ...raw.survives, outageFaults: 1, schedules: MOST_CHALLENGE_SCHEDULES } }),
    par: raw.par ?? file.blaming(['solution'], () => countMoves({ experiment }, solution)),
    solution,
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
