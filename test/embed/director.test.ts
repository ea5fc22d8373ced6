import { Timeline } from '@offset-zero/sim';
import { h } from 'preact';
import { render } from 'preact-render-to-string';
import { expect, test } from 'vitest';
import { loadExperiment, yamlNames } from '../../src/disk/course-files.ts';
import { LanguageContext } from '../../src/i18n/context.ts';
import { switchesFor, viewsFor } from '../../src/widgets/playground/director/offers.ts';
import { sceneFileText } from '../../src/widgets/playground/director/scene-file.ts';
import { NO_NOTES, toldScene } from '../../src/widgets/playground/director/told-scene.ts';
import { createSandbox } from '../../src/widgets/playground/state/sandbox.ts';
import type { SceneNotes } from '../../src/widgets/playground/state/scene-notes.ts';
import { readShelved, shelvedText } from '../../src/widgets/playground/state/stored.ts';
import { branchOf } from '../../src/widgets/playground/state/workspace.ts';
import { decodeEmbed, encodeEmbed } from '../../src/widgets/scene/embed/link.ts';
import { Picture } from '../../src/widgets/scene/Picture.tsx';
import { stageRun } from '../../src/widgets/scene/staging.ts';
import { loadAskedView } from '../../src/widgets/scene/views.ts';
import { courseLibrary } from '../../src/workshop/plan/course.ts';
import { resolvePlan } from '../../src/workshop/plan/resolve.ts';
import { inLanguage } from '../../src/workshop/plan/scenes.ts';
import { sceneIn } from './support.ts';

const preset = (name: string) => loadExperiment(`content/playground/${name}.yaml`);
const NOTES: SceneNotes = {
  ...NO_NOTES,
  title: 'Scene',
  lead: 'a: {b} `c **d** \\ \\{ # "e" </script>',
  view: 'broker-map',
  startMs: 100,
  stops: [
    { atMs: 50, caption: 'before the start' },
    { atMs: 1500, caption: '007' },
    { atMs: 2000, caption: '' },
    { atMs: 9e9, caption: 'past the end' },
  ],
  switches: ['min.insync.replicas', 'gone/acks'],
  asks: 'lost',
};

test('the saved file is the embedded scene, and a plan can play it', () => {
  const run = new Timeline(preset('three-racks')).fork(1200, { type: 'kill', brokers: [1] });
  const told = toldScene('ko', NOTES, run, switchesFor(run.experiment));
  expect(told.scene.stops.map(({ atMs }) => atMs)).toEqual([1500, 2000, run.endMs]);
  expect(told.scene.settings).toEqual({ 'min.insync.replicas': [1, 2, 3] });
  const text = sceneFileText('ko', told);
  const { scene, guess } = sceneIn(text);
  expect({ scene: inLanguage(scene, 'ko'), guess: guess.ko }).toMatchObject(decodeEmbed(encodeEmbed(told)));

  const plan =
    'format: 1\nko: { title: 밤 }\nsections:\n  - ko: 하나\n    steps: [{ kind: scene, scene: night, minutes: 5 }]';
  const files = [
    { name: 'plan.yaml', text: plan },
    { name: 'night.yaml', text },
  ];
  expect(resolvePlan(files, courseLibrary()).steps).toMatchObject([
    { type: 'poll', isPrediction: true },
    { type: 'run', view: 'broker-map', startMs: 100 },
  ]);
});

test('a branch keeps its scene through undo and in storage', async () => {
  const sandbox = createSandbox(preset('three-racks'));
  await sandbox.act({ type: 'kill', brokers: [1] });
  sandbox.setNotes(NOTES);
  await sandbox.undo();
  const { workspace } = readShelved('id', shelvedText({ savedAtMs: 0, atMs: 0, workspace: sandbox.$workspace.get() }));
  expect(branchOf(workspace)).toMatchObject({ notes: NOTES, experiment: { actions: [] } });
});

test.each(yamlNames('content/playground'))('each view and switch that is offered for %s works', async (name) => {
  const { experiment } = new Timeline(preset(name)).fork(1200, { type: 'kill', brokers: [1] });
  const { lanes, clock } = stageRun(experiment);
  const run = lanes[0].$timeline.get();
  const offered = switchesFor(experiment);
  const told = toldScene('ru', { ...NO_NOTES, switches: Object.keys(offered) }, run, offered);
  expect(decodeEmbed(encodeEmbed(told)).scene).toMatchObject({ settings: offered });
  for (const view of viewsFor(experiment)) {
    await loadAskedView(view);
    for (const atMs of [-1, 1300, run.endMs]) {
      clock.seek(atMs);
      const html = render(h(LanguageContext.Provider, { value: 'ru' }, h(Picture, { view, lanes })));
      expect(html, view).toMatch(/^<div class="oz-picture"[^>]*><div/);
      expect(html, view).not.toMatch(/NaN|undefined/);
    }
  }
});
