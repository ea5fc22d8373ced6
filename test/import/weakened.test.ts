import {
  type CheckInput,
  type CheckResult,
  checkSetup,
  encodeLink,
  type ImportedCluster,
  importCluster,
  importedExperiment,
  parseExperiment,
  resolveProducerSettings,
} from '@offset-zero/sim';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { importReport } from '../../src/cli/check/import-text.ts';
import { hasSecret } from '../../src/widgets/playground/state/secrets.ts';
import { CLUSTERS, PRODUCERS, SAFE, SECRET, type Setup } from './setups.ts';

const WEAKENINGS: Partial<Setup>[] = [
  { factor: 1 },
  { factor: 2 },
  { minimum: 1 },
  { minimum: 3 },
  { unclean: true },
  { racks: ['a', 'a', 'b'] },
  { racks: ['a', 'a', 'a'] },
  { acks: '1', idempotence: false },
  { acks: '0', idempotence: false },
  { idempotence: false },
];

const HABITS: ((text: string) => string)[] = [
  (text) => text.replaceAll('\n', '\r\n'),
  (text) => `\uFEFF${text}`,
  (text) => `# acks=all, min.insync.replicas=2\n\n${text}\n\n`,
  (text) => `\`\`\`\n${text}\n\`\`\`\n`,
  (text) => `$ ./show\n${text}\n$ `,
  (text) => text.replace(/(?<!\\)$/gm, ' '),
];

const read = (files: Record<string, string>): ImportedCluster =>
  importCluster(Object.entries(files).map(([name, text]) => ({ name, text })));

function setupOf({ brokers, shapes, producers, problems }: ImportedCluster) {
  const [producer] = producers.map(({ settings }) => resolveProducerSettings(settings));
  return {
    problems,
    counts: [shapes.filter(({ isInternal }) => !isInternal).length, producers.length],
    factor: shapes[0]?.factor,
    minimum: shapes[0]?.minInsyncReplicas,
    unclean: shapes[0]?.uncleanElection,
    racks: brokers.map(({ rack }) => rack),
    acks: producer?.acks,
    idempotence: producer?.['enable.idempotence'],
  };
}

const results = new Map<string, CheckResult>();

/** Stops at the first finding, and searches no setup twice. */
function resultOf(setup: CheckInput): CheckResult {
  const key = JSON.stringify('cluster' in setup ? importedExperiment(setup.cluster) : setup);
  const work = checkSetup(setup, { kinds: ['drop-response', 'isolate', 'wipe'] }, { fix: false });
  while (!results.has(key)) {
    const { done, value } = work.next();
    if (done || value.result === 'found') results.set(key, value.result);
  }
  return results.get(key) as CheckResult;
}

const experimentOf = (s: Setup) =>
  parseExperiment(
    JSON.stringify({
      format: 1,
      brokers: s.racks.map((rack, index) => ({ id: index + 1, rack })),
      topics: {
        orders: {
          'replication.factor': s.factor,
          'min.insync.replicas': s.minimum,
          'unclean.leader.election.enable': s.unclean,
        },
      },
      producers: { app: { acks: s.acks, 'enable.idempotence': s.idempotence } },
    }),
  );

const FORMATS = [
  ...Object.keys(CLUSTERS).map((cluster) => [cluster, 'Java']),
  ...Object.keys(PRODUCERS).map((producer) => ['listing', producer]),
];

test.each(FORMATS)('each setting of %s with %s is read, and no password is kept', (cluster, producer) => {
  for (const change of [{}, ...WEAKENINGS]) {
    const setup = { ...SAFE, ...change };
    const files = { ...CLUSTERS[cluster](setup), ...PRODUCERS[producer](setup) };
    const imported = read(files);
    expect(setupOf(imported)).toEqual({ ...setup, problems: [], counts: [1, 1] });
    const experiment = importedExperiment(imported);
    expect(JSON.stringify([imported, experiment, importReport(imported), encodeLink({ experiment })])).not.toContain(
      SECRET,
    );
    // Pasted into the editor by mistake, a file must not be stored as a draft.
    for (const text of Object.values(files)) expect(hasSecret(text) || !text.includes(SECRET), text).toBe(true);
  }
});

test('a safe setup with one setting weakened never passes where its experiment has a finding', () => {
  const results = new Map<object, CheckResult>();
  const property = fc.property(
    fc.constantFrom(...Object.values(CLUSTERS)),
    fc.constantFrom(...Object.values(PRODUCERS)),
    fc.constantFrom(...WEAKENINGS),
    fc.subarray(HABITS, { maxLength: 2 }),
    (cluster, producer, change, habits) => {
      const setup = { ...SAFE, ...change };
      const files = Object.entries({ ...cluster(setup), ...producer(setup) });
      const imported = read(
        Object.fromEntries(files.map(([name, text]) => [name, habits.reduceRight((own, habit) => habit(own), text)])),
      );
      expect(setupOf(imported)).toEqual({ ...setup, problems: [], counts: [1, 1] });
      const expected = results.get(change) ?? resultOf({ experiment: experimentOf(setup) });
      results.set(change, expected);
      if (expected === 'found') expect(resultOf({ cluster: imported })).toBe('found');
    },
  );
  fc.assert(property, { seed: 1, numRuns: Number(process.env.IMPORT_RUNS ?? 60), endOnFailure: true });
  expect([...results.values()]).toContain('found');
}, 120_000);

test('a damaged file of any format is read or refused, and no password comes out', () => {
  const texts = [CLUSTERS, PRODUCERS].flatMap(Object.values).flatMap((write) => Object.entries<string>(write(SAFE)));
  const damage = fc.record({
    at: fc.nat(),
    cut: fc.nat(8),
    put: fc.constantFrom('', '\n', '"', ': ', '*', '[', '$', ' '),
  });
  const property = fc.property(
    fc.constantFrom(...texts),
    fc.array(damage, { maxLength: 4 }),
    ([name, text], damages) => {
      const damaged = damages.reduce(
        (own, { at, cut, put }) => own.slice(0, at % own.length) + put + own.slice((at % own.length) + cut),
        text,
      );
      expect(JSON.stringify(read({ [name]: damaged })).toLowerCase()).not.toContain(SECRET.toLowerCase());
    },
  );
  fc.assert(property, { seed: 1, numRuns: Number(process.env.IMPORT_RUNS ?? 200), unbiased: true });
});
