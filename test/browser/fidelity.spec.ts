import { expect, test } from './support/fixture.ts';
import { openDetails, sceneOn } from './support/scene.ts';

test.use({ viewport: { width: 360, height: 740 } });

for (const [lang, other] of [
  ['ko', 'ru'],
  ['ru', 'ko'],
]) {
  test(`a widget's badge leads to its comparison and back (${lang})`, async ({ page }) => {
    await page.goto(`/${lang}/log/`);
    const widget = await sceneOn(page, 'log-append');
    await openDetails(widget);
    const name = await widget.getAttribute('data-experiment');
    await widget.locator('.oz-verified').click();
    await expect(page.getByRole('heading', { level: 1 })).toContainText(String(name));
    await expect(page.locator('.oz-trial-head [data-verdict]')).toHaveAttribute('data-verdict', 'agrees');
    await expect(page.locator('tr:has(td)').first().locator('td')).toHaveText([/^\d$/, '=', /^\d$/]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

    await page.locator('[data-language-switch]').click();
    await expect(page).toHaveURL(new RegExp(`/${other}/fidelity/${name}/`));
    await page.locator(`.oz-trial-head a[href^="/${other}/log/"]`).click();
    await expect(page.locator(`[data-experiment="${name}"]`).first()).toBeVisible();
  });
}

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the list leads to a run that explains its scaling', async ({ page }) => {
    await page.goto('/ru/fidelity/');
    await page.getByText('Все проверки правил').click();
    await page.getByRole('link', { name: 'a-week-goes-by' }).click();
    await expect(page.locator('.oz-term-note')).toContainText(/сжатым в \d/);
    await page.getByText('Файл эксперимента', { exact: true }).click();
    await expect(page.getByText('wait: 7d')).toBeVisible();
  });
});
