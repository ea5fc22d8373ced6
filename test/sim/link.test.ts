import { readdirSync } from 'node:fs';
import { decodeLink, encodeLink, LINK_LIMITS, LinkError, readExperiment, runExperiment } from '@offset-zero/sim';
import fc from 'fast-check';
import { deflateSync } from 'fflate';
import { expect, test } from 'vitest';
import { loadExperiment, loadVariant } from '../../src/disk/course-files.ts';
import { problemMessages } from '../../src/i18n/problems/index.ts';
import { crc32c } from '../../src/sim/engine/log/crc32c.ts';
import { storms } from './support/storms.ts';

/** Links like this one are in people's chats and wikis. If it stops opening, mend the reader and not this. */
const VERSION_1 =
  '#run=1.Yza02NVQS0oEMRC9y1uHIS3IQO_GvScYZpFJRwj9SUjSytBkJy4ELyCCl3DhyjOM95iFR7Aq3eIVZlZJVb336tWbEMYhot5OuHOhVwl1JRCNaVCvBfbBtSbMc0stKRCUblHj9Ph2ev1EFvOgkpJ4y-z76fh1_EDeCSTnrSb-BBeaokQbje-sVqy6lYKZO0L2dljZIR4GvfoHVDkL-OCaUS9k5X15dEslKjAgJuNnj3qkA_5E2Vs0A7mbsD8Qmrlsib6LG4F71Y2GGj_vL89UtoaBUq5ZeMKDsiSIq1iOUTpZt6TFSaG6lrJnldZ2HaWTy85LDFKR_3OLkmHpls3TTKAzKRXvuNkQzsaNV4GoKYwm_wI';

function problemOf(work: () => unknown) {
  try {
    work();
  } catch (error) {
    if (error instanceof LinkError) return error.problem;
    throw error;
  }
  return null;
}

/** A well-formed link round any text. */
function linkOf(json: string) {
  const packed = deflateSync(Buffer.from(json));
  const checksum = Buffer.alloc(4);
  checksum.writeUInt32BE(crc32c(packed) >>> 0);
  return `run=1.${Buffer.concat([checksum, packed]).toString('base64url')}`;
}

test('a link of version 1 opens, and runs as it did', () => {
  const { experiment, branches = [], ...rest } = decodeLink(VERSION_1) ?? expect.unreachable();
  expect(rest).toEqual({ atMs: 1500, letters: 'BA', isApart: true });
  expect(experiment).toMatchObject({
    seed: 7,
    brokers: [
      { id: 0, rack: '서울' },
      { id: 1001, rack: 'цод' },
    ],
  });
  const [first, second] = [experiment, ...branches].map((run) => runExperiment(run).ledger[0]);
  expect(first).toMatchObject({ key: '007', value: '🍊', result: 'acked', fate: 'lost' });
  expect(second).toMatchObject({ result: 'acked', fate: 'committed' });
});

test('every experiment of the course comes back from its link', () => {
  const files = readdirSync('content/experiments').map((name) => `content/experiments/${name}`);
  expect(files.length).toBeGreaterThan(50);
  for (const file of files) {
    for (const variant of [undefined, ...Object.keys(loadExperiment(file).variants)]) {
      const experiment = loadVariant(file, variant);
      const run = decodeLink(encodeLink({ experiment }));
      expect(run, `${file} ${variant}`).toEqual({ experiment: { ...experiment, expect: [], variants: {} } });
    }
  }
});

test('any experiment and moment come back', () => {
  const property = fc.property(storms, fc.nat(), (file, atMs) => {
    const experiment = readExperiment(file);
    expect(decodeLink(encodeLink({ experiment, atMs }))).toEqual({ experiment, atMs });
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

test('a link survives what mail and chats do to it', () => {
  const wrapped = VERSION_1.replace(/.{60}/g, '$&%0D%0A');
  for (const link of [VERSION_1.slice(1), `${VERSION_1}).`, VERSION_1.replace('=', '%3D'), wrapped]) {
    expect(decodeLink(link)).toEqual(decodeLink(VERSION_1));
  }
  expect(['', '#', '#run-the-search'].map(decodeLink)).toEqual([null, null, null]);
});

test('a link that is cut or changed anywhere is damaged', () => {
  // The last character may hold spare bits, which change nothing.
  for (let at = '#run=1.'.length; at < VERSION_1.length - 1; at++) {
    const changed = VERSION_1.slice(0, at) + (VERSION_1[at] === 'A' ? 'B' : 'A') + VERSION_1.slice(at + 1);
    expect(
      problemOf(() => decodeLink(changed)),
      `at ${at}`,
    ).toEqual({ code: 'damaged' });
    expect(
      problemOf(() => decodeLink(VERSION_1.slice(0, at))),
      `cut at ${at}`,
    ).toEqual({ code: 'damaged' });
  }
});

test.each([
  ['newer-version', 'run=2.whatever'],
  ['damaged', 'run='],
  ['damaged', linkOf('{"runs":[]}')],
  ['damaged', linkOf(`{"runs":[{"format":1,"brokers":${'['.repeat(50_000)}${']'.repeat(50_000)},"topics":{}}]}`)],
  ['invalid-experiment', linkOf('{"runs":[{"format":1,"brokers":3,"topics":{"t":{"compression.type":"lz4"}}}]}')],
  ['too-large', `run=1.${'A'.repeat(LINK_LIMITS.characters + 1)}`],
  ['too-large', linkOf(' '.repeat(3 * LINK_LIMITS.unpackedBytes))],
  ['too-large', linkOf(JSON.stringify({ runs: Array(LINK_LIMITS.branches + 1).fill({}) }))],
])('refusal %#: %s', (code, link) => {
  const problem = problemOf(() => decodeLink(link)) ?? expect.unreachable();
  expect(problem.code).toBe(code);
  expect(problemMessages.ko.link(problem)).toMatch(/링크/);
  expect(problemMessages.ru.link(problem)).toMatch(/сылк/);
});

test('a run too large for a link is refused when the link is made', () => {
  const { experiment } = decodeLink(VERSION_1) ?? expect.unreachable();
  const [value = ''] = fc.sample(fc.string({ minLength: 90_000, maxLength: 90_000 }), {
    seed: 1,
    numRuns: 1,
    unbiased: true,
  });
  const steps = [{ type: 'send', by: 'app', to: 'orders', key: null, value } as const];
  expect(problemOf(() => encodeLink({ experiment: { ...experiment, steps } }))).toEqual({ code: 'too-large' });
});
