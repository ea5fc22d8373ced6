// Usage: npm run social-preview. Draws public/social-LANG.png from the built site, with the last frame of a real scene.
import { chromium } from '@playwright/test';
import { LANGUAGES } from '../src/i18n/language.ts';
import { siteMessages } from '../src/i18n/site/index.ts';
import { SOCIAL_SIZE, socialFile } from '../src/site/social-picture.ts';
import { playedAt } from '../test/browser/support/scene.ts';
import serveBuiltSite from '../test/browser/support/serve.ts';
import { findBrowser } from './browser.mjs';

/** In Russian it must not end a line. */
const SHORT_WORD = / ([а-я]) /g;
const STYLE = `
  body { display: grid; grid-template-columns: 1fr 590px; gap: 40px; align-items: center; height: 100vh; padding: 0 48px 0 64px; overflow: hidden; }
  .oz-logo { width: 145px; height: 60px; }
  h1 { margin: 24px 0 16px; font-size: 76px; font-weight: 800; letter-spacing: -0.03em; line-height: 1; }
  h1 + p { color: var(--oz-muted); font-size: 36px; font-weight: 500; line-height: 1.3; }
  .oz-widget { zoom: 1.35; margin: 0; }
  .oz-scene-title, .oz-scene-stepper, .oz-scene-verdict { display: none !important; }
  .oz-picture [data-dim] { opacity: 1 !important; }`;

const stop = await serveBuiltSite();
const browser = await chromium.launch({ executablePath: findBrowser() });
try {
  for (const lang of LANGUAGES) {
    const page = await browser.newPage({ colorScheme: 'dark', reducedMotion: 'reduce', serviceWorkers: 'block' });
    // At the width that the scene has on the card, since its wires are measured.
    await page.setViewportSize({ width: 470, height: 900 });
    const scene = await playedAt(
      page,
      `http://127.0.0.1:${process.env.OFFSET_ZERO_TEST_PORT}/${lang}/acks/`,
      'acks-promise',
    );
    await scene.evaluate(
      (figure, tagline) => {
        const words = document.createElement('div');
        words.innerHTML = `${document.querySelector('.oz-logo')?.outerHTML}<h1>Offset Zero</h1>`;
        words.append(Object.assign(document.createElement('p'), { textContent: tagline }));
        document.body.replaceChildren(words, figure.cloneNode(true));
      },
      siteMessages[lang].tagline.replace(SHORT_WORD, ' $1\u00a0'),
    );
    await page.addStyleTag({ content: STYLE });
    await page.setViewportSize(SOCIAL_SIZE);
    await page.evaluate(() => document.fonts.ready);
    await page.screenshot({ path: `public/${socialFile(lang)}` });
  }
} finally {
  await browser.close();
  stop();
}
