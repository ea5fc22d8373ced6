import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { embedCommand } from '../../src/cli/embed.ts';
import { decodeEmbed } from '../../src/widgets/scene/embed/link.ts';
import { SLOTS } from '../../src/widgets/scene/embed/slots.ts';
import { folderWith, SCENE_TEXT } from './support.ts';

const SCENE = 'test/embed/lone-leader.yaml';
const EXPERIMENT = 'content/experiments/acks-leader-dies.yaml';

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

async function embed(args: string[], files: Record<string, string> = {}) {
  const page = SLOTS.head + SLOTS.words;
  const folder = folderWith({ 'index.html': '', 'ko/embed/index.html': page, 'ru/embed/index.html': page, ...files });
  vi.stubEnv('OFFSET_ZERO_DIST', folder);
  const printed = vi.spyOn(console, 'log').mockImplementation(() => {});
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const out = join(folder, 'out.html');
  const words = [...args.map((arg) => (arg in files ? join(folder, arg) : arg)), '--out', out];
  const outcome = await embedCommand.run(words).catch((error: Error) => error.message);
  const html = (): string => readFileSync(out, 'utf8');
  const embedded = () => decodeEmbed(/scene=1[^"]*/.exec(html())[0]);
  return { outcome, html, embedded, printed: printed.mock.calls.join() };
}

test('a scene in one language needs no --lang, and --site gives its iframe', async () => {
  const { outcome, embedded, printed, html } = await embed([SCENE, '--site', 'https://example.org/kafka']);
  expect(outcome).toBe(0);
  expect(embedded().guess.options).toHaveLength(2);
  expect(printed).toContain('src="https://example.org/kafka/ru/embed/#scene=1.');
  expect(html()).toContain('<meta name="course" content="https://example.org/kafka/ru/">');
});

test('an experiment stops at its marks and its end, and an earlier embed is replaced', async () => {
  const { embedded } = await embed(
    [EXPERIMENT, '--lang', 'ko', '--variant', 'acks-0', '--view', 'fates', '--title', '밤'],
    {
      'out.html': '<meta name="scene" content="scene=1.old">',
    },
  );
  const { scene } = embedded();
  expect(scene).toMatchObject({
    view: 'fates',
    title: [{ text: '밤' }],
    experiment: { producers: [{ settings: { acks: '0' } }] },
  });
  expect(scene.stops.length).toBeGreaterThan(1);
});

test.each([
  [[SCENE, '--lang', 'ko'], 'no text under "ko"'],
  [[SCENE, '--lang', 'en'], '--lang is ko or ru'],
  [[SCENE, '--view', 'fate'], '"fates"'],
  [[SCENE, '--site', 'javascript:1'], '--site takes'],
  [[EXPERIMENT], '--lang ko'],
  [['content/scenes/acks-promise.yaml'], 'both languages'],
  [['content/quizzes/acks-next-offset.yaml'], 'quiz'],
  [['wide.yaml'], 'at most 9 brokers'],
  [[SCENE], 'left alone'],
])('%j is refused with "%s", and no file is touched', async (args, message) => {
  const files = { 'out.html': 'mine', 'wide.yaml': SCENE_TEXT.replace('brokers: 3', 'brokers: 12') };
  const { outcome, html } = await embed(args, files);
  expect(html()).toBe('mine');
  expect(outcome).toContain(message);
});
