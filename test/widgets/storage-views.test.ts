import { h } from 'preact';
import { render } from 'preact-render-to-string';
import { expect, test } from 'vitest';
import { LanguageContext } from '../../src/i18n/context.ts';
import { loadLessonExperiment } from '../../src/site/experiments.ts';
import { createPlayer } from '../../src/widgets/player/player.ts';
import { Picture } from '../../src/widgets/scene/Picture.tsx';
import { loadView } from '../../src/widgets/scene/views.ts';

const VIEWS = [
  'segment-files',
  'sparse-index',
  'page-cache',
  'write-back',
  'lifetimes',
  'retained-log',
  'changelog',
] as const;
// Truncation, several partitions, deleted segments and compaction.
const RUNS = ['acks-leader-dies', 'acks-matrix-outage', 'retention-size', 'retention-tombstone'];

test.each(VIEWS)('the view %s draws runs that were not made for it, at their start and their end', async (view) => {
  await loadView(view);
  const lanes = RUNS.map((name) => createPlayer(loadLessonExperiment(name)));
  for (const atMs of [-1, Number.POSITIVE_INFINITY]) {
    for (const lane of lanes) lane.seek(atMs);
    const html = render(h(LanguageContext.Provider, { value: 'ko' }, h(Picture, { view, lanes })));
    expect(html.match(/class="oz-store[ "]/g)).toHaveLength(RUNS.length);
    expect(html).not.toMatch(/NaN|undefined|Infinity/);
  }
});
