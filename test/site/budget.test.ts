import { createHash } from 'node:crypto';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { checkSite } from '../../src/site/checks/budget.check.ts';
import { readBuiltSite } from '../../src/site/checks/built-site.ts';
import { SCRIPT_BUDGET_BYTES } from '../../src/site/checks/page-scripts.ts';

/** Text that gzip can bring down to about this size and no further. */
const noise = (bytes: number) => createHash('shake256', { outputLength: bytes }).update(`${bytes}`).digest('base64');

test('the budget counts what a chapter imports, its views, its parts of the engine and its own messages, and not what waits for a click', () => {
  const directory = mkdtempSync(join(tmpdir(), 'budget-'));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  const island =
    '<astro-island data-parts="groups" component-url="/k/_astro/Lab.1.js"><p data-view="bars"></p></astro-island>';
  const files = {
    'ko/log/index.html': `<span class="oz-chapter-log"></span>${island}`,
    'ru/log/index.html': `<span class="oz-chapter-log"></span>${island}`,
    'ru/playground/index.html': island,
    '_astro/Lab.1.js':
      'import{a}from"./lesson.2.js";import("./editor.5.js");import("./area.bars.view.6.js");import("./map.view.7.js")',
    '_astro/lesson.2.js': `import("./lesson-ko.3.js");import("./lesson-ru.4.js");import("./groups.part.a.js");import("./other.part.b.js");"${noise(SCRIPT_BUDGET_BYTES - 45_000)}"`,
    '_astro/groups.part.a.js': noise(5_000),
    '_astro/other.part.b.js': noise(32_000),
    '_astro/lesson-ko.3.js': noise(10_000),
    '_astro/lesson-ru.4.js': noise(20_000),
    '_astro/area.bars.view.6.js': `import("./ko.8.js");import("./ru.9.js");"${noise(15_000)}"`,
    '_astro/map.view.7.js': noise(31_000),
    '_astro/ko.8.js': noise(8_000),
    '_astro/ru.9.js': noise(9_000),
    '_astro/editor.5.js': noise(30_000),
  };
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(directory, name)), { recursive: true });
    writeFileSync(join(directory, name), text);
  }
  expect(checkSite(readBuiltSite(directory, '/k/'))).toEqual([
    {
      file: 'ru/log/index.html',
      message: expect.stringMatching(/is \d{6} bytes.*lesson\.2.*lesson-ru\.4.*bars\.view.*ru\.9.*groups\.part/),
    },
  ]);
});
