import { readFileSync } from 'node:fs';
import { parseExperiment } from '@offset-zero/sim';
import { h } from 'preact';
import { render } from 'preact-render-to-string';
import { expect, test } from 'vitest';
import { LanguageContext } from '../../src/i18n/context.ts';
import { Picture } from '../../src/widgets/scene/Picture.tsx';
import { stageRun } from '../../src/widgets/scene/staging.ts';
import { VIEW_NAMES } from '../../src/widgets/scene/view-names.ts';
import { loadView } from '../../src/widgets/scene/views.ts';

// An author may give any view to any experiment, not only to the kind that its lesson has.
const stagings = Object.entries({
  example: readFileSync('examples/outage/slow-worker.yaml', 'utf8'),
  'no clients': 'format: 1\nbrokers: 1\ntopics: { a: {} }\nsteps: [wait: 1s]',
  'a quorum that is lost': `format: 1
brokers: 3
controllers: [11, 12, 3]
topics: { a: { replication.factor: 3 } }
producers: { app: {} }
steps: [send: { by: app, to: a }, cut: [1, 12], wait: 1s, kill: active-controller, wait: 5s, kill: [1, 3], wait: 20s]`,
  'two topics, and all brokers die': `format: 1
brokers: 3
topics: { a: { partitions: 2, replication.factor: 3 }, b: {} }
producers: { app: {} }
consumers: { one: { topic: b }, two: { topic: a, auto.offset.reset: earliest } }
steps: [send: { by: app, to: a, key: K, count: 3 }, consume: two, wait: 2s, kill: [1, 2, 3], wait: 20s]`,
}).map(([name, text]) => [name, stageRun(parseExperiment(text), {})]);

test.each(VIEW_NAMES)('the view %s draws an experiment that it was not made for', async (view) => {
  await loadView(view);
  for (const [name, { clock, lanes }] of stagings) {
    for (const atMs of [0, 1500, lanes[0].$timeline.get().endMs]) {
      clock.seek(atMs);
      const html = render(h(LanguageContext.Provider, { value: 'ru' }, h(Picture, { view, lanes })));
      expect(html, `${name} at ${atMs}`).not.toMatch(/NaN|undefined|Infinity/);
    }
  }
});
