import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { holdingOptions } from '../../src/widgets/scene/guess.ts';
import { SCENE_TEXT, sceneIn } from './support.ts';

test('a scene stands alone in one language, and the run answers its prediction', () => {
  const { scene, guess, runs, languages } = sceneIn(SCENE_TEXT);
  expect(languages).toEqual(['ru']);
  expect(scene).toMatchObject({ name: 'scene', experiment: { steps: { 0: { key: '007' } } } });
  expect(holdingOptions(guess.ru, runs)).toEqual([1]);
  const safe = sceneIn(`${SCENE_TEXT}variant: safe\n`);
  expect(holdingOptions(safe.guess.ru, safe.runs)).toEqual([0]);
});

test.each(['../runs/night.yaml', './beside.yml', 'beside', 'acks-healthy'])('its experiment may be %s', (name) => {
  const text = readFileSync('content/experiments/acks-healthy.yaml', 'utf8');
  const { runs } = sceneIn(`format: 1\nexperiment: ${name}\nstops: [end]\nko: { title: 밤 }`, {
    'runs/night.yaml': text,
    'own/beside.yml': text,
  });
  expect(runs[0].ledger.length).toBeGreaterThan(0);
});

test.each([
  ['- kill: 1', '- kil: 1', /scene\.yaml:19:\d+: unknown step "kil"/],
  ['count": 0', 'count": 1', /:24: several options match the run: kept, lost/],
  ['[paid]', '[first]', /:24: no option matches/],
  ['ledger[fates=lost].count', 'legder.count', /:25: the query legder\.count/],
  ['lost: Пропадёт', 'lots: Пропадёт', /:33: unknown option "lots"; the nearest valid name is "lost"/],
  [/ {2}question.*\n/, '', /"question"/],
  [/prediction:\n.*\n.*\n/, '', /"prediction"/],
  [/ru:[\s\S]*/, '', /needs a title/],
  [/experiment:[\s\S]*wait: 15s/, 'experiment: ../none/x.yaml', /:2: there is no experiment "\.\.\/none\/x"/],
])('a slip in place of %s is named with its line', (right, slip, message) => {
  expect(() => sceneIn(SCENE_TEXT.replace(right, slip))).toThrow(message);
});
