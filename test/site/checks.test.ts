import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { toolPath } from '../../scripts/run.mjs';
import * as asterisks from '../../src/site/checks/asterisks.check.ts';
import { readBuiltSite } from '../../src/site/checks/built-site.ts';
import * as embeds from '../../src/site/checks/embeds.check.ts';
import * as headings from '../../src/site/checks/headings.check.ts';
import * as links from '../../src/site/checks/links.check.ts';
import * as pages from '../../src/site/checks/pages.check.ts';
import { describeFinding } from '../../src/site/source/finding.ts';
import { parsePage, readPages } from '../../src/site/source/source-page.ts';
import { directoryOf } from './directory.ts';

const sourcesOf = (ko: string, ru: string) => ({
  root: '.',
  pages: [parsePage('ko', 'log.mdx', ko), parsePage('ru', 'log.mdx', ru)],
});
const found = (check: typeof pages, ko: string, ru: string) =>
  check.checkSources(sourcesOf(ko, ru)).map(describeFinding);
const front = (yaml: string) => `---\n${yaml}\n---\n`;

describe('pages', () => {
  test('a page in one language only', () => {
    const lonely = [parsePage('ru', 'acks.mdx', '')];
    expect(pages.checkSources({ root: '.', pages: lonely }).map(describeFinding)).toEqual([
      'content/ru/acks.mdx: Its counterpart content/ko/acks.mdx is missing or a draft.',
    ]);
  });

  test('a different or missing place in the course', () => {
    expect(found(pages, front('part: log\norder: 1'), front('part: log\norder: 1'))).toEqual([]);
    expect(found(pages, front('part: log\norder: 1'), front('part: log'))).toEqual([
      'content/ru/log.mdx:2: A page in a part needs an "order".',
      'content/ko/log.mdx:3: "order" is 1 here, but not set in content/ru/log.mdx.',
    ]);
  });

  test('files that cannot be parsed are named, with the line', () => {
    const root = directoryOf({
      'content/ko/a.mdx': `${front('title: a')}\nx {1 +\n`,
      'content/ru/a.mdx': front('order: 1\ntitle: acks: all'),
      'content/ru/b.md': '',
    });
    expect(readPages(root).unreadable.map(({ file, line }) => [file, line])).toEqual([
      ['content/ko/a.mdx', expect.toBeOneOf([5, 6])],
      ['content/ru/a.mdx', 3],
      ['content/ru/b.md', undefined],
    ]);
  });
});

describe('headings', () => {
  test('equal anchors pass, also in a file saved with a BOM and CRLF', () => {
    expect(found(headings, '## `acks` [#a]', '\uFEFF---\r\ntitle: x\r\n---\r\n## Да [#a]\r\n')).toEqual([]);
  });

  test('different anchors', () => {
    expect(found(headings, `${front('title: x')}## 가 [#a]`, '## Б [#b]')).toEqual([
      'content/ko/log.mdx:4: "## … [#a]" stands where content/ru/log.mdx:1 has "## … [#b]".',
    ]);
  });

  test('a missing anchor', () => {
    const text = '## A\n## B [#b]';
    expect(found(headings, text, text)[0]).toMatch(/^content\/ko\/log.mdx:1: End the heading with its anchor/);
  });
});

describe('embeds', () => {
  const imports = "import { Run, Quiz, Value, Term } from 'x';\n\n";
  const compared = (ko: string, ru: string) => found(embeds, imports + ko, imports + ru);

  test('wording, attribute order and inline embeds may differ', () => {
    const ko = '<Run name="a" show={["x", 1]} note="메모" title="ISR" />\n\n<Value of="a" />와 <Term>리더</Term>';
    const ru = `<Run title="acks" note="ok" show={['x',1]} name="a" />\n\n<Term>Лидер</Term>`;
    expect(compared(ko, ru)).toEqual([]);
  });

  test.each([
    ['<Run name="a" />', '<Run name="b" />', 'content/ko/log.mdx:3: <Run name="a"> stands where content/ru/log.mdx:3'],
    ['<Run />', '<Run />\n<Quiz id="q" />', 'content/ru/log.mdx:4: <Quiz id="q"> is missing from content/ko/log.mdx'],
    ['<Run />\n<Quiz />', '<Quiz />\n<Run />', 'content/ko/log.mdx:3: <Run> stands where'],
    ['<Run key="키" />', '<Run key="ключ" />', 'content/ko/log.mdx:3: <Run key="키"> stands where'],
    ['<Run autoplay />', '<Run />', 'content/ko/log.mdx:3: <Run autoplay> stands where'],
  ])('%s against %s', (ko, ru, finding) => {
    expect(compared(ko, ru)).toEqual([expect.stringContaining(finding)]);
  });

  test('a misspelt embed', () => {
    expect(found(embeds, '<Sumary />', '<Summary />')[0]).toBe(
      'content/ko/log.mdx:1: There is no src/site/embeds/Sumary.astro. Did you mean <Summary>?',
    );
  });
});

describe('links', () => {
  test('to no page, or into the other language', () => {
    expect(found(links, '[a](/ko/log/#x) [c](/ko/console/)\n[b](/ko/gone/)', '[a](/ko/log/)')).toEqual([
      'content/ko/log.mdx:2: The link /ko/gone/ leads to no page.',
      'content/ru/log.mdx:1: The link /ko/log/ leads into the other language.',
    ]);
  });

  test('dead anchors and files in a site under a sub-path', () => {
    const hrefs = ['#here', '/c/ko/#절', '../?run=1', 'https://example.org/#x', '/c/ko/#gone', 'a.png', '/ko/'];
    const directory = directoryOf({
      'ko/index.html': '<h2 id="절">',
      'ko/log/index.html': `<h2 id="here"></h2>${hrefs.map((href) => `<a href="${href}"></a>`).join('')}`,
    });
    expect(
      links.checkSite(readBuiltSite(directory, '/c'), sourcesOf('\n[a](/ko/#gone)', '')).map(describeFinding),
    ).toEqual([
      'content/ko/log.mdx:2: The link /ko/#gone leads to no anchor.',
      'content/ko/log.mdx: The link a.png leads to no page or file.',
      'content/ko/log.mdx:2: The link /ko/ is outside the site, which is hosted at /c/.',
    ]);
  });
});

describe('asterisks', () => {
  test('bold before a particle and asterisks in code pass; an unpaired mark does not', () => {
    expect(found(asterisks, '**오프셋(offset)**은 `2 ** 3`', 'раз\nдва ** три**')).toEqual([
      expect.stringContaining('content/ru/log.mdx:2: Stray ** in "два ** три**"'),
    ]);
  });

  test('marks that reach the page through an attribute', () => {
    const site = readBuiltSite(directoryOf({ 'ko/log/index.html': '<p>**함정**</p><code>a**b</code>' }), '/');
    expect(asterisks.checkSite(site, sourcesOf('\n<Trap title="**함정**" />', '')).map(describeFinding)).toEqual([
      expect.stringContaining('content/ko/log.mdx:2: Stray **'),
    ]);
  });
});

test('the command finds the checks by their names, prints the findings and fails', () => {
  const cwd = directoryOf({
    'content/ko/a.mdx': '**a',
    'content/ru/b.mdx': '',
    'content/experiments/.keep': '',
    'content/quizzes/.keep': '',
  });
  const { status, stderr } = spawnSync(process.execPath, [toolPath('tsx'), resolve('src/site/checks/main.ts')], {
    cwd,
    encoding: 'utf8',
  });
  expect(stderr).toContain('content/ko/a.mdx:1: Stray **');
  expect(stderr).toContain('content/ru/b.mdx: Its counterpart');
  expect(status).toBe(1);
});
