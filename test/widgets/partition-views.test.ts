import { BEFORE_START_MS } from '@offset-zero/sim';
import { h } from 'preact';
import { render } from 'preact-render-to-string';
import { expect, test } from 'vitest';
import { LanguageContext } from '../../src/i18n/context.ts';
import { loadLessonExperiment } from '../../src/site/experiments.ts';
import { createPlayer } from '../../src/widgets/player/player.ts';
import { Picture } from '../../src/widgets/scene/Picture.tsx';
import { loadView } from '../../src/widgets/scene/views.ts';

const VIEWS = ['shares', 'merge', 'hosts', 'workers', 'key-route', 'stays', 'overtaking'] as const;
/** No keys, no consumers, a lost leader, a growing topic, a compacted log. */
const RUNS = ['keys-sticky', 'acks-leader-dies', 'failover-unclean', 'keys-growth', 'retention-compact'];

test.each(VIEWS)('the %s view draws runs that it was not made for', async (view) => {
  await loadView(view);
  for (const name of RUNS) {
    const player = createPlayer(loadLessonExperiment(name));
    const endMs = player.$timeline.get().result.atMs;
    for (const atMs of [BEFORE_START_MS, Math.round(endMs / 2), endMs]) {
      player.seek(atMs);
      const html = render(h(LanguageContext.Provider, { value: 'ru' }, h(Picture, { view, lanes: [player] })));
      expect(html, name).toContain('P0');
      expect(html, name).not.toMatch(/NaN|undefined|Infinity/);
    }
  }
});
