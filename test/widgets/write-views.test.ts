import { runExperiment } from '@offset-zero/sim';
import { h } from 'preact';
import { render } from 'preact-render-to-string';
import { expect, test } from 'vitest';
import { LanguageContext } from '../../src/i18n/context.ts';
import { loadLessonExperiment } from '../../src/site/experiments.ts';
import { createPlayer } from '../../src/widgets/player/player.ts';
import { attemptsOf } from '../../src/widgets/retries/attempts.ts';
import { Picture } from '../../src/widgets/scene/Picture.tsx';
import { loadView } from '../../src/widgets/scene/views.ts';

const FOREIGN = ['acks-handover', 'failover-unclean', 'retention-compact', 'consumer-groups-share'];

test.each(['attempts', 'write-order', 'broker-map'] as const)('%s draws other chapters’ runs', async (view) => {
  await loadView(view);
  const experiments = FOREIGN.map((name) => loadLessonExperiment(name));
  const players = [...experiments, { ...experiments[0], steps: [] }].map((experiment) => createPlayer(experiment));
  for (const atMs of [0, Number.POSITIVE_INFINITY]) {
    for (const player of players) player.seek(atMs);
    for (const lanes of [...players.map((player) => [player]), players.slice(0, 3)]) {
      const html = render(h(LanguageContext.Provider, { value: 'ko' }, h(Picture, { view, lanes })));
      expect(html).toMatch(/oz-attempts|oz-write-order|oz-broker-map/);
      expect(html).not.toMatch(/NaN|undefined|Infinity/);
    }
  }
});

test.each([
  [
    'retries-resend',
    [0, 1],
    [
      [false, 'appended', 'silence'],
      [true, 'duplicate-recognised', 'silence'],
      [false, 'appended', 1],
    ],
  ],
  ['cluster-design-hasty', [1], [[false, 'append-refused', 'refusal']]],
])('in %s each request is paired with what came of it', (name, records, expected) => {
  const attempts = attemptsOf(runExperiment(loadLessonExperiment(name)).facts, records);
  expect(attempts.map(({ isRetry, handled, reply }) => [isRetry, handled, reply])).toEqual(expected);
});
