import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeLink, encodeLink, parseExperiment } from '@offset-zero/sim';
import { expect, test } from 'vitest';

/** Each line under these folders that matches, as `file:line`. */
function linesMatching(pattern: RegExp, ...folders: string[]) {
  return folders
    .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)))
    .filter((file) => /\.(tsx?|astro|mdx|yaml)$/.test(file))
    .flatMap((file) =>
      readFileSync(file, 'utf8')
        .split('\n')
        .flatMap((line, index) => (pattern.test(line) ? [`${file}:${index + 1}`] : [])),
    );
}

test('no text leaves the choice of a particle to the reader', () => {
  const bothForms = /이\(가\)|가\(이\)|[은는]\([은는]\)|[을를]\([을를]\)|[와과]\([와과]\)|\(으\)로|\(이\)[가라나]/;
  expect(linesMatching(bothForms, 'content', 'src')).toEqual([]);
});

test("no field is of the type number, which reads 0,5 and 30 000 by the browser's language or not at all", () => {
  expect(linesMatching(/type=\{?["']number["']/, 'src')).toEqual([]);
});

test('a link carries any text, and keeps look-alike keys apart', () => {
  const keys = ['한', '한'.normalize('NFD'), 'ё', 'е', 'c', '\u0441', '🍊'];
  const steps = keys.map((key) => ({ send: { by: 'app', to: 't', key, value: key } }));
  const file = { format: 1, brokers: 1, topics: { t: {} }, producers: { app: {} }, steps };
  const { experiment } = decodeLink(encodeLink({ experiment: parseExperiment(JSON.stringify(file)) }));
  expect(experiment.steps).toMatchObject(keys.map((key) => ({ key, value: key })));
});
