import { type Experiment, parseExperiment } from '@offset-zero/sim';
import { h } from 'preact';
import { render } from 'preact-render-to-string';
import { describe, expect, test } from 'vitest';
import { LanguageContext } from '../../src/i18n/context.ts';
import { loadLessonExperiment } from '../../src/site/experiments.ts';
import { slotsOf, stretchesOf } from '../../src/widgets/bookmarks/slots.ts';
import { createPlayer } from '../../src/widgets/player/player.ts';
import { Picture } from '../../src/widgets/scene/Picture.tsx';
import { loadView } from '../../src/widgets/scene/views.ts';

const VIEWS = ['bookmarks', 'bookmarks-by-hand', 'lag', 'rewind', 'group', 'group-load', 'owners'] as const;

const runOf = (consumers: string, steps: string): Experiment =>
  parseExperiment(`
format: 1
brokers: 2
topics: { orders: { replicas: [[1], [2]] }, other: { replicas: [[1, 2]] } }
producers: { app: {} }
consumers: { ${consumers} }
steps: [{ send: { by: app, to: orders, partition: 0, value: "v{n}", count: 12, flush: true } }, ${steps}]`);

function atEnd(experiment: Experiment) {
  const player = createPlayer(experiment);
  player.seek(Number.POSITIVE_INFINITY);
  return player;
}

describe.each(VIEWS)('the view %s', (view) => {
  test('draws runs that no lesson has, alone and side by side', async () => {
    await loadView(view);
    const lanes = [
      runOf('', '{ wait: 1s }'),
      runOf('a: { topic: orders }, b: { topic: other }', '{ poll: a }, { kill: 1 }, { wait: 20s }'),
    ].map(atEnd);
    for (const shown of [lanes.slice(0, 1), lanes.slice(1), lanes]) {
      const html = render(h(LanguageContext.Provider, { value: 'ru' }, h(Picture, { view, lanes: shown })));
      expect(html).toMatch(/oz-reading|oz-owners/);
      expect(html).not.toMatch(/NaN|undefined|Infinity/);
    }
  });
});

test('deleted records keep their places, and each group has its own account of them', () => {
  const player = atEnd(loadLessonExperiment('offsets-overtaken'));
  const view = player.$view.get();
  const slots = (group: string) => slotsOf(view, player.$timeline.get().facts, view.partitions[0], group);
  expect(slots('audit').flatMap(({ value, isDeleted }) => (isDeleted ? [value] : []))).toEqual(['a0', 'a1', 'a2']);
  const stretches = (group: string) => stretchesOf(slots(group)).map(({ progress, to }) => `${progress} to ${to}`);
  expect(stretches('audit')).toEqual(['processed to 1', 'skipped to 3', 'processed to 6']);
  expect(stretches('billing')).toEqual(['processed to 1', 'skipped to 6']);
  expect(stretches('bank')).toEqual(['processed to 1', 'null to 6']);
});
