import {
  ExperimentError,
  LIMITS,
  parseExperiment,
  readExperiment,
  runExperiment,
  writeExperiment,
} from '@offset-zero/sim';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { storms } from './support/storms.ts';
import { fileOf } from './support/story.ts';

const GOOD = fileOf({}, 'send a; wait: 1s');

function refusal(text) {
  try {
    runExperiment(parseExperiment(text));
  } catch (error) {
    if (error instanceof ExperimentError) return error.problems[0];
    throw error;
  }
  return undefined;
}

describe('a bad file gets its line, the cause and the nearest name', () => {
  test.each([
    [GOOD.replace('brokers', 'brokrs'), { line: 2, code: 'unknown-name', nearest: 'brokers' }],
    [GOOD.replace('format: 1', 'format: 2'), { line: 1, code: 'unsupported-format' }],
    [GOOD.replace('format: 1', 'format: { toString: 1 }'), { line: 1, code: 'unsupported-format' }],
    [GOOD.replace('format: 1', ''), { code: 'missing', name: 'format' }],
    [GOOD.replace('to: t', 'to: tt'), { line: 8, kind: 'topic', nearest: 't' }],
    [fileOf({ topic: 'min.isr: 2' }, ''), { line: 4, code: 'unknown-setting', nearest: 'min.insync.replicas' }],
    [fileOf({ topic: 'acks: 1' }, ''), { line: 4, belongsTo: 'producer' }],
    [fileOf({ app: 'acks: al' }, ''), { line: 5, code: 'wrong-setting-value', nearest: 'all' }],
    [fileOf({ app: 'acks: 1, enable.idempotence: true' }, ''), { line: 5, conflict: 'idempotence-needs-acks-all' }],
    [fileOf({ replicas: '[[1, 1]]' }, ''), { line: 4, code: 'repeated' }],
    [fileOf({}, 'wait: 1s; kil: 1'), { line: 9, kind: 'step', nearest: 'kill' }],
    [fileOf({}, 'kill: 4'), { line: 8, kind: 'broker', name: '4' }],
    [fileOf({}, 'wait: 5'), { line: 8, expected: 'duration' }],
    [fileOf({}, 'send a, partition: 1'), { line: 8, code: 'no-such-partition' }],
    [fileOf({}, 'mark: m; mark: m'), { line: 9, code: 'repeated' }],
  ])('case %#', (text, problem) => {
    expect(refusal(text)).toMatchObject(problem);
  });
});

describe('limits', () => {
  const times = (count, steps) => Array.from({ length: count }, (_, n) => steps.replace('#', n)).join(';');

  test.each([
    ['fileCharacters', `${GOOD}#${'x'.repeat(LIMITS.fileCharacters)}`],
    ['brokers', GOOD.replace('brokers: 3', 'brokers: 1000000000')],
    ['partitions', GOOD.replace('replicas: [[1, 2, 3]]', 'partitions: 1000000000')],
    [
      'partitions',
      fileOf({}, 'add-partitions: { topic: t, total: 600 }').replace('topics: {', 'topics: { u: { partitions: 600 },'),
    ],
    ['records', fileOf({}, 'send a, count: 1000000000')],
    ['recordBytes', fileOf({}, 'send a, size: 1000000000')],
    ['durationMs', fileOf({}, 'wait: 99999999999999999999999d')],
    ['linkDelayMs', fileOf({}, 'slow: { link: [1, 2], delay: 1m }')],
    ['outcomeRows', fileOf({}, `send ${'x'.repeat(100_000)}, count: 100000`)],
    ['outcomeRows', fileOf({}, `send ${'x'.repeat(100_000)}, count: 10; ${times(100, 'mark: m#')}`)],
    [
      'outcomeRows',
      fileOf({}, `send ${'x'.repeat(100_000)}, count: 100; ${times(20, 'poll: reader; seek: { by: reader, to: 0 }')}`),
    ],
  ])('%s is enforced', (limit, text) => {
    expect(refusal(text)).toMatchObject({ code: 'over-limit', limit });
  });

  test('marks that the replicas alone take past the limit are refused before the run', () => {
    const text = fileOf({ replicas: `[${'[1, 2, 3],'.repeat(1000)}]` }, times(950, 'mark: m#'));
    expect(() => parseExperiment(text)).toThrow('steps.333.mark: over-limit');
  });

  test('a run that would retry for weeks is stopped by the number of events', () => {
    const setup = { topic: 'min.insync.replicas: 3', app: 'retry.backoff.ms: 0, delivery.timeout.ms: 2000000000' };
    const experiment = parseExperiment(fileOf(setup, 'stop: 3; send a, flush: true'));
    expect(() => runExperiment(experiment, { maxEvents: 5000 })).toThrow('over-limit');
  });
});

describe('YAML', () => {
  const bomb = Array.from({ length: 12 }, (_, n) => `  a${n + 1}: &a${n + 1} [${`*a${n}, `.repeat(9)}]`).join('\n');
  const keys = (text, params) => runExperiment(parseExperiment(text, params)).sends.map(({ key }) => key);

  test.each([
    ['an empty file', '', { code: 'wrong-value', expected: 'mapping' }],
    ['only a comment', '# nothing\n', { code: 'wrong-value' }],
    ['a tab as indent', GOOD.replace('  - wait', '\t- wait'), { code: 'syntax', line: 9 }],
    ['a repeated key', `${GOOD}brokers: 2\n`, { code: 'repeated', name: 'brokers', line: 10 }],
    ['a second document', `${GOOD}---\n${GOOD}`, { code: 'syntax', line: 10 }],
    ['an alias bomb', `${GOOD}params:\n  a0: &a0 x\n${bomb}\n`, { code: 'syntax' }],
    ['an alias inside itself', `${GOOD}params: &p { a: *p }\n`, { code: 'syntax' }],
    ['an alias with no anchor', `${GOOD}seed: *none\n`, { code: 'syntax' }],
    ['very deep nesting', `${GOOD}seed: ${'['.repeat(5000)}${']'.repeat(5000)}\n`, { code: 'syntax' }],
    ['a tagged set', GOOD.replace('app: {  }', 'app: !!set { acks }'), { code: 'wrong-setting-value' }],
    ['a topic named __proto__', GOOD.replace('{ t:', '{ __proto__:'), { expected: 'name', line: 4 }],
    ['a step named constructor', fileOf({}, 'constructor: 1'), { kind: 'step' }],
    ['a setting named toString', fileOf({ app: 'toString: 1' }, ''), { code: 'unknown-setting' }],
  ])('refuses %s', (_, text, problem) => {
    expect(refusal(text)).toMatchObject(problem);
  });

  test.each([
    ['a byte order mark and CRLF', `\uFEFF${GOOD.replaceAll('\n', '\r\n')}`],
    [
      'no-break spaces from a web page',
      GOOD.replace('format: ', 'format:\u00A0').replace('  - wait', '\u00A0\u00A0- wait'),
    ],
    ['document markers', `---\n${GOOD}...\n`],
    ['quoted numbers', GOOD.replace('format: 1', 'format: "1"').replace('brokers: 3', 'brokers: "3"')],
    ['a spaced duration', GOOD.replace('1s', '1000 ms')],
  ])('reads %s', (_, text) => {
    expect(parseExperiment(text)).toEqual(parseExperiment(GOOD));
  });

  test('follows anchors and merges', () => {
    const text = GOOD.replace('app: {  }', 'app: &base { acks: 1 }, other: { <<: *base, retries: 0 }');
    expect(parseExperiment(text).producers[1].settings).toEqual({ acks: '1', retries: 0 });
  });

  test('keeps keys as typed', () => {
    const typed = ['007', '1.50', '0x1F', '1e3', 'True', '12345678901234567890'];
    expect(keys(fileOf({}, typed.map((key) => `send a, key: ${key}`).join(';')))).toEqual(typed);
  });

  test('keeps them through a param, a variant and an alias', () => {
    const text = `params: { k: 1.50, a: &a 2.0 }\nvariants: { v: { k: 1e3 } }\n${fileOf({}, 'send a, key: $k; send a, key: *a')}`;
    expect(keys(text)).toEqual(['1.50', '2.0']);
    expect(keys(text, parseExperiment(text).variants.v)).toEqual(['1e3', '2.0']);
  });

  test.each(['constructor', 'toString', '007'])('%s can name anything', (name) => {
    const text = fileOf({}, 'send a; poll: reader; commit: reader; mark: reader').replace(/\b(t|app|reader)\b/g, name);
    const { marks } = runExperiment(parseExperiment(text));
    expect(marks[name].committed[name]).toEqual({ [`${name}-0`]: 1 });
    expect(marks[name].ledger[0].reads[name]).toBe(1);
  });

  test('any text in a record is written and read back', () => {
    const texts = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.string(),
      fc.constantFrom('null', '~', '007', '$k', 'a\r\nb', ' '),
    );
    const property = fc.property(texts, texts, (key, value) => {
      const step = { type: 'send', by: 'app', to: 't', key, value, headers: { [key]: value } };
      const experiment = { ...parseExperiment(GOOD), steps: [step] };
      expect(parseExperiment(writeExperiment(experiment))).toEqual(experiment);
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });
});

describe('the reader throws nothing but ExperimentError', () => {
  const tolerate = (read) => {
    try {
      expect(read().format).toBe(1);
    } catch (error) {
      if (!(error instanceof ExperimentError)) throw error;
      expect(error.problems).not.toEqual([]);
    }
  };

  test('for damaged text', () => {
    const scraps = fc.oneof(
      fc.string(),
      fc.constantFrom(...'{}[],:-?&*!|>#\n\t', '<<: ', '!!binary ', '.inf', '*a', '&a ', '~'),
    );
    const edits = fc.array(fc.tuple(fc.nat(GOOD.length), fc.nat(8), scraps), { minLength: 1, maxLength: 3 });
    const damage = (text, [at, length, scrap]) => text.slice(0, at) + scrap + text.slice(at + length);
    const property = fc.property(edits, (list) => tolerate(() => parseExperiment(list.reduce(damage, GOOD))));
    fc.assert(property, { seed: 1, numRuns: 400 });
  });

  test('for any value in any place', () => {
    const places = (node) =>
      Object.keys(node).flatMap((key) => [[node, key], ...(node[key] instanceof Object ? places(node[key]) : [])]);
    const values = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom({ toString: 1 }, [[]], -1, 1.5, Number.NaN));
    const property = fc.property(storms, fc.nat(), values, (storm, pick, value) => {
      const data = JSON.parse(JSON.stringify(storm));
      const all = places(data);
      const [node, key] = all[pick % all.length];
      node[key] = value;
      tolerate(() => readExperiment(data));
    });
    fc.assert(property, { seed: 1, numRuns: 300, unbiased: true });
  });
});
