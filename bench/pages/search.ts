import { type Bench, newVisit, verdict } from './visit.ts';

const SEARCHES = 4;
const TARGET_MS = 1000;

/** The playground's default search of three copies on three racks, several times on one page. */
export async function measureSearch(bench: Bench): Promise<boolean> {
  const page = await newVisit(bench, 1280);
  await page.goto('/ru/playground/?preset=three-racks');
  await page.locator('[data-control=search]').click();
  await page.locator('[data-do=search]').waitFor();
  const times: number[] = [];
  while (times.length < SEARCHES) {
    times.push(
      await page.evaluate(async () => {
        const panel = document.querySelector('.oz-hunt') as HTMLElement;
        const startMs = performance.now();
        panel.querySelector<HTMLElement>('[data-do=search]')?.click();
        do await new Promise((resolve) => setTimeout(resolve, 20));
        while (panel.dataset.phase !== 'done');
        return Math.round(performance.now() - startMs);
      }),
    );
  }
  await page.close();
  return verdict('Searches in the playground, in turn', `${times.join(', ')} ms`, (times[1] as number) < TARGET_MS);
}
