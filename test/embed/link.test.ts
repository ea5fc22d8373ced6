import { LinkError, packFragment, unpackFragment } from '@offset-zero/sim';
import { expect, test } from 'vitest';
import { yamlNames } from '../../src/disk/course-files.ts';
import { loadScene } from '../../src/site/scenes.ts';
import { iframeCode, singleFile } from '../../src/widgets/scene/embed/html.ts';
import { decodeEmbed, type Embedded, encodeEmbed } from '../../src/widgets/scene/embed/link.ts';
import { SLOTS } from '../../src/widgets/scene/embed/slots.ts';
import { inLanguage } from '../../src/workshop/plan/scenes.ts';
import { SCENE_TEXT, sceneIn } from './support.ts';

const KIND = { name: 'scene', version: 1 };

function own(): Embedded {
  const { scene, guess } = sceneIn(SCENE_TEXT);
  return { scene: inLanguage(scene, 'ru'), guess: guess.ru, lesson: 'acks' };
}

function problemOf(fragment: string): string | undefined {
  try {
    decodeEmbed(fragment);
  } catch (error) {
    if (error instanceof LinkError) return error.problem.code;
    throw error;
  }
  return undefined;
}

test('every scene of the course comes back from its link as it went in', { timeout: 120_000 }, () => {
  for (const name of yamlNames('content/scenes')) {
    const embedded = { scene: inLanguage(loadScene(name).scene, 'ko'), guess: null };
    expect(decodeEmbed(encodeEmbed(embedded)), name).toEqual(embedded);
  }
});

test('so do a prediction, switches and the lesson', () => {
  const embedded = own();
  expect(decodeEmbed(`#${encodeEmbed(embedded)}`)).toEqual(embedded);
});

test('a link that is cut, newer or a bomb is refused, and another kind is not a scene', () => {
  const fragment = encodeEmbed(own());
  expect(problemOf(fragment.slice(0, -9))).toBe('damaged');
  expect(problemOf(fragment.replace('=1.', '=2.'))).toBe('newer-version');
  expect(problemOf(`scene=1.${'A'.repeat(2_000_000)}`)).toBe('too-large');
  expect(problemOf(packFragment(KIND, null))).toBe('damaged');
  expect(decodeEmbed(fragment.replace('scene', 'run'))).toBeNull();
});

const sends = (count: number, every?: string) => [{ send: { by: 'app', to: 'orders', value: 'v', count, every } }];

test.each<[string, unknown, string]>([
  ['lesson', 'javascript:alert(1)', 'damaged'],
  ['lesson', '../../elsewhere', 'damaged'],
  ['scene.view', 'constructor', 'damaged'],
  ['scene.title', '<b>', 'damaged'],
  ['scene.title', [{ text: 'x'.repeat(5000), code: false, bold: false }], 'too-large'],
  ['scene.stops', [], 'damaged'],
  ['scene.stops.1.atMs', 0, 'damaged'],
  ['scene.settings', { 'no.such': [1] }, 'damaged'],
  ['scene.experiment.brokers', 12, 'too-large'],
  ['scene.experiment.steps', sends(50_000), 'too-large'],
  ['scene.experiment.steps', [{ slow: { link: [1, 2], delay: '1ms' } }, { wait: '7d' }], 'too-large'],
  ['scene.experiment.steps', [{ kil: 1 }], 'invalid-experiment'],
  ['scene.experiment.params', {}, 'damaged'],
  ['guess.options.0.claims.0.query', 'nothing.here', 'damaged'],
  ['guess.options.0.claims.0.is', 1, 'damaged'],
])('a link with another %s is refused (%#)', (path, value, problem) => {
  const data = unpackFragment(KIND, encodeEmbed(own()));
  const keys = path.split('.');
  keys.slice(0, -1).reduce((outer, key) => outer[key], data)[keys.at(-1)] = value;
  expect(problemOf(packFragment(KIND, data))).toBe(problem);
});

test('the author’s words stay text in the iframe’s code and in the file', () => {
  const embedded = own();
  const html = singleFile(`${SLOTS.head}${SLOTS.words}`, embedded, 'https://example.org/"><i>/');
  expect(html.match(/<[!/]?\w*/g).join('')).toBe(`<title</title<meta<meta${'<p</p'.repeat(4)}`);
  expect(html).toContain('&#60;/script&#62;&#60;b&#62;$&#38;');
  expect(iframeCode('https://example.org/', embedded, 600).match(/</g)).toHaveLength(2);
});
