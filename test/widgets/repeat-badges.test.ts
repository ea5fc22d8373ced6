import { parseExperiment } from '@offset-zero/sim';
import { h } from 'preact';
import { render } from 'preact-render-to-string';
import { expect, test } from 'vitest';
import { LanguageContext } from '../../src/i18n/context.ts';
import { createPlayer } from '../../src/widgets/player/player.ts';
import { Picture } from '../../src/widgets/scene/Picture.tsx';
import { loadView } from '../../src/widgets/scene/views.ts';
import { SLOW_GROUP } from './slow-group.ts';

const player = createPlayer(parseExperiment(SLOW_GROUP));
player.seek(Number.POSITIVE_INFINITY);
const reads = new Map(player.$view.get().ledger.map(({ value, reads }) => [value, reads.billing ?? 0]));

async function drawn(view: 'stage' | 'group') {
  await loadView(view);
  return render(h(LanguageContext.Provider, { value: 'ru' }, h(Picture, { view, lanes: [player] })));
}

test.each(['stage', 'group'] as const)('in %s, a badge tells how often its record was read', async (view) => {
  const badges = [...(await drawn(view)).matchAll(/oz-record-value">(\w+)<(?:[^>]*><)*[^>]*>×(\d+)</g)];
  expect(badges.length).toBeGreaterThan(4);
  for (const [, value, times] of badges) expect(Number(times), value).toBe(reads.get(value));
  expect(badges.some(([, , times]) => Number(times) > 2)).toBe(true);
});

test('the headline gives the range of the repeats', async () => {
  const times = [...reads.values()].filter((count) => count > 1);
  expect(await drawn('group')).toContain(
    `×${Math.min(...times)}–${Math.max(...times)}</span> повторы: ${times.length}`,
  );
});
