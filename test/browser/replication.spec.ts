import { runExperiment } from '@offset-zero/sim';
import { loadExperiment } from '../../src/disk/course-files.ts';
import { formatDuration } from '../../src/i18n/format.ts';
import { expect, test } from './support/fixture.ts';
import { playThrough, sceneOn } from './support/scene.ts';

test('the first scene opens before the disk dies, and ends on the copies that are left', async ({ page }) => {
  await page.goto('/ru/replication/');
  const scene = await sceneOn(page, 'replication-dead-disk');
  const counts = scene.locator('[data-left]');
  await expect(counts).toHaveText([/1 из 1$/, /3 из 3$/]);
  await expect(scene.locator('.oz-copies :is([data-lost], [data-down=true])')).toHaveCount(0);

  await playThrough(scene);
  await expect(counts).toHaveText([/0 из 1$/, /2 из 3$/]);
  await expect(scene.locator('.oz-copies [data-lost]')).toContainText('one');
});

test('the consumer has the record once both followers have fetched again', async ({ page }) => {
  await page.goto('/ru/replication/#fetch');
  const scene = await sceneOn(page, 'replication-fetch');
  await expect(scene.locator('[data-message]')).toHaveText([/ждёт/, /ждёт/, /ждёт/]);

  await playThrough(scene);
  await expect(scene.locator('[data-message=fetch]')).toHaveText([/fetch 1$/, /fetch 1$/]);
  await expect(scene.locator('[data-part="consumer:billing"]')).toContainText('paid');
  await expect(scene.locator('[data-part="broker:1"]')).toContainText('HW 1');
  await expect(scene.locator('[data-part="broker:2"]')).toContainText('HW 0');
});

test('the plot shows the oldest wait, then the jump and the recovery', async ({ page }) => {
  const { ledger } = runExperiment(loadExperiment('content/experiments/isr-cut.yaml'));
  const latencies = ledger.map(({ latencyMs }) => latencyMs);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('/ko/isr/');
  const scene = await sceneOn(page, 'isr-cut');
  await scene.locator('[data-control="skip"]').click();
  const headline = scene.locator('.oz-writes > p b');
  await scene.locator('[data-control="next"]').click();
  await expect(headline).toHaveText('3.5초째 응답 없음');

  await playThrough(scene);
  await expect(headline).toHaveText(`${formatDuration('ko', latencies.at(-1))} 만에 응답`);
  await expect(scene.locator('[data-longest=true]')).toHaveText(formatDuration('ko', Math.max(...latencies)));
});
