import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseExperiment, runExperiment } from '@offset-zero/sim';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { main } from '../../src/cli/main.ts';
import { fileOf } from '../sim/support/story.ts';

const folder = mkdtempSync(join(tmpdir(), 'offset-zero-cli-'));
const file = join(folder, 'an experiment.yaml');
const GOOD = fileOf({}, 'send 주문; wait: 1s; mark: written');

afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => vi.restoreAllMocks());

async function call(...args) {
  const [out, err] = ['log', 'error'].map((method) =>
    vi
      .spyOn(console, method)
      .mockClear()
      .mockImplementation(() => {}),
  );
  vi.spyOn(process.stdout, 'on').mockReturnThis();
  let written = '';
  vi.spyOn(process.stdout, 'write').mockImplementation((text, done) => {
    written += text;
    done?.();
    return true;
  });
  const status = await main(args);
  return { status, out: written + out.mock.calls.join('\n'), err: err.mock.calls.join('\n').replaceAll(file, 'FILE') };
}

function run(content, ...args) {
  writeFileSync(file, content);
  return call('run', file, ...args);
}

test('prints each mark and the end as text', async () => {
  const { status, out } = await run(GOOD);
  expect(status).toBe(0);
  expect(out).toMatch(/^Mark written, at 1 s\n {2}t-0: leader 1 .*broker 3 {2}0:"주문".*\nEnd, at 1 s/s);
});

test('--json prints the outcome and nothing else', async () => {
  const { out, err } = await run(GOOD, '--json');
  expect(err).toBe('');
  expect(JSON.parse(out).marks.written).toMatchObject({
    partitions: { 't-0': { leader: 1, isr: [1, 2, 3], highWatermark: 1, segments: [0] } },
    sends: [{ key: null, value: '주문', result: 'acked', partition: 0, offset: 0, error: null }],
    consumers: { reader: { read: [], assigned: [], error: null } },
  });
});

test('a large outcome, which is printed in pieces, is the text that it would be whole', async () => {
  const text = fileOf({}, 'send "a\\nb", count: 3000; mark: sent; wait: 1s; mark: written; kill: 1; poll: reader');
  const { facts: _, ...outcome } = runExperiment(parseExperiment(text));
  expect((await run(text, '--json')).out === `${JSON.stringify(outcome, null, 2)}\n`).toBe(true);
});

test("a record's control characters do not reach the terminal", async () => {
  expect((await run(fileOf({}, 'send "\\e[2J"; wait: 1s'))).out).toContain('"\\u001b[2J"');
});

test("verify refuses another client's partitioner by name, before it starts a broker", async () => {
  writeFileSync(file, fileOf({ app: 'partitioner: sarama' }, 'send a; wait: 1s'));
  expect(await call('verify', file)).toMatchObject({
    status: 2,
    err: expect.stringContaining('producers.app.partitioner is sarama'),
  });
});

test('--variant runs other params', async () => {
  const text = `params: { acks: 1 }\nvariants: { fire: { acks: 0 } }\n${fileOf({ app: 'acks: $acks' }, 'send a; wait: 1s')}`;
  expect(JSON.parse((await run(text, '--json', '--variant', 'fire')).out).sends[0].result).toBe('unconfirmed');
  expect(await run(text, '--variant', 'fir')).toMatchObject({ status: 2, err: expect.stringContaining('"fire"') });
});

test('a bad file gets every problem with its place, and status 2', async () => {
  expect(await run(fileOf({ topic: 'min.isr: 2' }, 'kil: 1'), '--json')).toEqual({
    status: 2,
    out: '',
    err: expect.stringMatching(
      /^FILE:4:\d+: "min.isr" .* "min.insync.replicas".*\nFILE:8:5: unknown step "kil".* "kill"/,
    ),
  });
});

test('a claim that fails gives status 1, after the outcome', async () => {
  expect(await run(`${GOOD}expect: { partitions.t-0.leader: 2 }`)).toEqual({
    status: 1,
    out: expect.stringContaining('leader 1'),
    err: 'FILE: expected partitions.t-0.leader to be 2, but the run gives 1',
  });
});

test.each([
  ['a misspelt query', `${GOOD}expect: { partitions.t-0.leadr: 1 }`, '"leader"'],
  ['too many records', fileOf({}, 'send a, count: 99999999'), 'FILE:8:5: past the limit of'],
  [
    'a legacy encoding',
    Buffer.concat([Buffer.from('format: 1\n# '), Buffer.from([0xc7, 0xe0])]),
    'FILE:2: this line is not UTF-8',
  ],
])('refuses %s', async (_, content, message) => {
  expect(await run(content)).toMatchObject({ status: 2, err: expect.stringContaining(message) });
});

test('reads UTF-16 as Windows saves it', async () => {
  expect(await run(Buffer.from(`\uFEFF${GOOD}`, 'utf16le'))).toEqual(await run(GOOD));
});

test.each([
  [['run', join(folder, 'none.yaml')], 'no such file'],
  [['run', folder], 'this is a folder'],
  [['run'], 'Usage: offset-zero run'],
  [['run', file, '--jsn'], '--jsn'],
  [['rnu'], 'the nearest is "run"'],
])('%j gives status 2', async (args, message) => {
  expect(await call(...args)).toMatchObject({ status: 2, out: '', err: expect.stringContaining(message) });
});

test('the program passes the status to the shell, from any folder, without a stack trace', () => {
  writeFileSync(file, fileOf({}, 'wait: 5'));
  const program = resolve(import.meta.dirname, '../../bin/offset-zero.mjs');
  const { status, stderr } = spawnSync(process.execPath, [program, 'run', file], { cwd: folder, encoding: 'utf8' });
  expect(status).toBe(2);
  expect(stderr.trim().split('\n')).toEqual([expect.stringContaining(':8:5: expected a duration')]);
});

test('says where real Kafka may differ, apart from the JSON and with no failure', async () => {
  const text = 'format: 1\nbrokers: 1\ncontrollers: [11, 12, 13]\ntopics: { a: {} }\n';
  const { status, out, err } = await run(`${text}steps: [wait: 2s, slow: { link: [11, 12], delay: 1s }]`, '--json');
  expect([status, JSON.parse(out).atMs]).toEqual([0, 2000]);
  expect(err).toMatch(/^FILE: note: real Kafka may differ from 2s: the quorum takes a link/);
});
