import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build, type Rollup } from 'vite';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { oneLanguagePerPage } from '../../src/site/build/one-language.ts';

const LOADING = JSON.stringify(fileURLToPath(new URL('../../src/i18n/loading.ts', import.meta.url)));

async function bundle(island: string, { ssr = false } = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'one-language-')));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const files = {
    'island.ts': island,
    'i18n/area/index.ts': `import { ko } from './ko.ts'; import { ru } from './ru.ts'; export const area = { ko, ru };`,
    'i18n/area/ko.ts': `export const ko = { greet: (name: string) => '안녕 ' + name };`,
    'i18n/area/ru.ts': `export const ru = { greet: (name: string) => 'Привет ' + name };`,
  };
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  const { output } = (await build({
    root,
    configFile: false,
    logLevel: 'silent',
    plugins: [oneLanguagePerPage()],
    build: {
      ssr,
      modulePreload: false,
      rollupOptions: {
        input: join(root, 'island.ts'),
        preserveEntrySignatures: 'strict',
        output: { entryFileNames: 'island.mjs', chunkFileNames: '[name].mjs' },
      },
    },
  })) as Rollup.RollupOutput;
  return { entry: output[0].code, dist: join(root, 'dist') };
}

const ISLAND = `export { area } from './i18n/area/index.ts'; export { messagesLoaded } from ${LOADING};`;

afterEach(() => vi.unstubAllGlobals());

test.each([
  ['ko', 'ru', '안녕 Kafka'],
  ['ru', 'ko', 'Привет Kafka'],
])('a page in %s works without the %s messages', async (lang, other, greeting) => {
  const { entry, dist } = await bundle(ISLAND);
  expect(entry).not.toMatch(/안녕|Привет/);
  rmSync(join(dist, `${other}.mjs`));
  // Vite's preload helper probes a <link> as it starts.
  vi.stubGlobal('document', { documentElement: { lang, dataset: {} }, createElement: () => ({}) });
  const { area, messagesLoaded } = await import(pathToFileURL(join(dist, 'island.mjs')).href);
  await messagesLoaded();
  expect(area[lang].greet('Kafka')).toBe(greeting);
  expect(area[other]).toEqual({});
});

test('the server has both languages at once', async () => {
  const { dist } = await bundle(ISLAND, { ssr: true });
  const { area } = await import(pathToFileURL(join(dist, 'island.mjs')).href);
  expect([area.ko.greet('1'), area.ru.greet('2')]).toEqual(['안녕 1', 'Привет 2']);
});

test('browser code that imports a language file directly fails the build', async () => {
  await expect(bundle(`export { ko } from './i18n/area/ko.ts';`)).rejects.toThrow(/island\.ts imports .*area\/ko\.ts/);
});
