import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { isCurrentBuild, STAMP_FILE, sourceStamp } from '../../src/disk/source-stamp.ts';
import { sitemapXml } from '../../src/site/build/sitemap.ts';
import { readBuiltSite } from '../../src/site/checks/built-site.ts';
import { checkSite } from '../../src/site/checks/hosting.check.ts';
import { describeFinding } from '../../src/site/source/finding.ts';
import { staticSite } from '../../src/workshop/server/static-site.ts';
import { directoryOf } from './directory.ts';

describe('the hosting check', () => {
  const NOINDEX = '<meta name="robots" content="noindex">';
  const TWINS = ['ko', 'ru']
    .map((lang) => `<link rel="alternate" hreflang="${lang}" href="https://a.test/k/${lang}/log/">`)
    .join('');
  const SOUND = {
    'ko/log/index.html': `${TWINS}<a href="https://kafka.apache.org/">a link is not a request</a>`,
    'ru/log/index.html': TWINS,
    'ko/join/index.html': NOINDEX,
    '404.html': `${NOINDEX}<p lang="ko"></p><p lang="ru"></p>`,
    'sitemap.xml': sitemapXml('https://a.test/k/', ['ko/log/', 'ru/log/']),
    '_astro/a.css': 'a{background:url(/k/_astro/a.svg),url("data:image/png;base64,AA")}',
    '_astro/a.svg': '',
  };
  const found = (changed = {}) =>
    checkSite(readBuiltSite(directoryOf({ ...SOUND, ...changed }), '/k/')).map(describeFinding);

  test('passes a sound site', () => expect(found()).toEqual([]));

  test.each([
    [
      'ko/join/index.html',
      `${NOINDEX}<script src="//cdn.test/a.js"></script>`,
      /loads \/\/cdn.test\/a.js from another host/,
    ],
    ['ko/join/index.html', `${NOINDEX}<link rel="preconnect" href="https://cdn.test">`, /from another host/],
    ['ko/join/index.html', `${NOINDEX}<style>@import "https://cdn.test/a.css";</style>`, /from another host/],
    ['_astro/a.css', 'a{background:url(https://cdn.test/a.svg)}', /from another host/],
    ['_astro/a.css', 'a{background:url(/_astro/a.svg)}', /which the site does not have/],
    ['ru/log/index.html', TWINS.replace('/k/ko/', '/ko/'), /no hreflang link to its "ko" page/],
    ['sitemap.xml', sitemapXml('https://a.test/k/', ['ko/log/']), /^ru\/log\/index.html: It is not in sitemap.xml/],
    ['404.html', `${NOINDEX}<p lang="ko"></p>`, /no part in "ru"/],
  ])('objects when %s is %s', (file, text, finding) => {
    expect(found({ [file]: text })).toEqual([expect.stringMatching(finding)]);
  });
});

describe('the static server', () => {
  function serve() {
    const root = directoryOf({
      'site/ko/index.html': '과정',
      'site/404.html': 'missing',
      'site/_astro/a.js': 'let a',
      'site/.hidden': 'private',
      'beside.txt': 'private',
    });
    symlinkSync(join(root, 'beside.txt'), join(root, 'site/link.txt'));
    const site = staticSite(join(root, 'site'), '/k/');
    return { root, get: (path: string, headers = {}) => site(new Request(`http://a.test${path}`, { headers })) };
  }

  test('lets hashed files be kept, and has pages revalidated', async () => {
    const { root, get } = serve();
    expect((await get('/k/_astro/a.js')).headers.get('cache-control')).toContain('immutable');
    expect((await get('/k/ko?a=1')).headers.get('location')).toBe('/k/ko/?a=1');
    const page = await get('/k/ko/', { 'accept-encoding': 'gzip' });
    expect([page.headers.get('cache-control'), `${gunzipSync(await page.arrayBuffer())}`]).toEqual([
      'no-cache',
      '과정',
    ]);
    const again = () => get('/k/ko/', { 'if-none-match': page.headers.get('etag') });
    expect((await again()).status).toBe(304);
    writeFileSync(join(root, 'site/ko/index.html'), 'rebuilt');
    expect(await (await again()).text()).toBe('rebuilt');
  });

  test.each(['/ko/', '/k/none/', '/k/.hidden', '/k/link.txt', '/k/..%2Fbeside.txt', '/k//ko', '/k/%ff', '/k/%00'])(
    'answers %s with the 404 page',
    async (path) => {
      const response = await serve().get(path);
      expect([response.status, await response.text()]).toEqual([404, 'missing']);
    },
  );
});

test('a build is out of date after an edit, or if it was made for another address', () => {
  const root = directoryOf({ 'content/ko/log.mdx': 'one', 'docs/cli.md': 'one', 'dist/index.html': '' });
  const isCurrent = () => isCurrentBuild(join(root, 'dist'), root);
  expect(isCurrent()).toBe(false);
  writeFileSync(join(root, 'dist', STAMP_FILE), sourceStamp(root, 'https://a.test/k/'));
  expect(isCurrent()).toBe(false);
  writeFileSync(join(root, 'dist', STAMP_FILE), sourceStamp(root));
  writeFileSync(join(root, 'docs/cli.md'), 'two');
  expect(isCurrent()).toBe(true);
  writeFileSync(join(root, 'content/ko/log.mdx'), 'two');
  expect(isCurrent()).toBe(false);
});
