import { decodeLink, decodeText, encodeLink, findProblems, importedExperiment } from '@offset-zero/sim';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { importNoteText, importProblemText } from '../../src/cli/check/import-text.ts';
import { importMessages } from '../../src/i18n/import/index.ts';
import { listing, meaning, paste, server } from './support.ts';

const RUNS = { seed: 1, numRuns: Number(process.env.IMPORT_RUNS ?? 150) };

const clusters = fc
  .record({
    first: fc.constantFrom(0, 1, 1001),
    racks: fc.array(fc.constantFrom('a', 'eu-west-1b', '서울', 'цод 2'), { minLength: 3, maxLength: 4 }),
    topics: fc.uniqueArray(fc.constantFrom('orders', 'Topic', 'Isr', 'a.b_c-1', '007', 'constructor'), {
      minLength: 1,
      maxLength: 3,
    }),
    factor: fc.integer({ min: 1, max: 3 }),
    minimum: fc.integer({ min: 1, max: 3 }),
    acks: fc.constantFrom('0', '1', '-1', 'all'),
  })
  .map(({ first, racks, topics, factor, minimum, acks }) => {
    const ids = racks.map((_, index) => first + index);
    const replicas = [ids.slice(0, factor), ids.toReversed().slice(0, factor)];
    const settings = { 'cleanup.policy': 'compact,delete', 'min.insync.replicas': minimum };
    const configs = `cleanup.policy=compact,delete,min.insync.replicas=${minimum}`;
    return {
      files: [
        topics.map((name) => listing(name, replicas, configs)).join(''),
        ...racks.map((rack, index) => server(first + index, rack, 'replica.lag.time.max.ms=10000\n')),
        `bootstrap.servers=localhost:9092\nacks=${acks}\nrequest.timeout.ms=9000\n`,
      ],
      expected: {
        brokers: racks.map((rack, index) => ({ id: first + index, rack })),
        config: { 'replica.lag.time.max.ms': 10_000 },
        topics: topics.map((name) => ({
          name,
          settings,
          partitions: replicas.map((own, index) => ({ index, replicas: own })),
        })),
        producers: [{ acks: acks === '-1' ? 'all' : acks, 'request.timeout.ms': 9000 }],
        problems: [],
      },
    };
  });

const HABITS: ((text: string) => string)[] = [
  (text) => text.replaceAll('\t', ' '),
  (text) => text.replaceAll('\t', '\u00a0 \u00a0 '),
  (text) => text.replace(/^([\w.]+)=/gm, '$1 = '),
  (text) => text.replaceAll('\n', '  \n\n'),
  (text) => `# min.insync.replicas=9, see more in docs\n${text}`,
  (text) => `[ops@kafka-1 ~]$ ./show.sh\n${text}[ops@kafka-1 ~]$ \n`,
  (text) => `root@kafka-1:/opt/kafka# cat config/a.properties\n${text}`,
  (text) => `PS C:\\kafka> Get-Content .\\a.properties\n${text}`,
  (text) =>
    `[2025-01-02 03:04:05,678] WARN [AdminClient clientId=adminclient-1] Connection to node -1 failed.\n${text}`,
  (text) => `SLF4J: Class path contains multiple SLF4J bindings.\n${text}`,
  (text) => `\`\`\`\n${text}\`\`\`\n`,
  (text) => text.replace(/Topic|node/g, '\u001b[01;31m\u001b[K$&\u001b[m\u001b[K'),
  (text) => text.replace(/^(?=.)/gm, '> '),
  (text) => text.replaceAll('\n', '\r\n'),
  (text) => `\uFEFF${text}`,
];

const ENCODINGS = [
  (text: string) => Buffer.from(text),
  (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
  (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(),
];

test('files mean the same however they were copied, saved, ordered or pasted together', () => {
  const inputs = clusters.chain(({ files, expected }) =>
    fc.record({
      expected: fc.constant(expected),
      files: fc.shuffledSubarray(files, { minLength: files.length }),
      habits: fc.subarray(HABITS, { maxLength: 4 }),
      encode: fc.constantFrom(...ENCODINGS),
      isOnePaste: fc.boolean(),
    }),
  );
  const property = fc.property(inputs, ({ files, expected, habits, encode, isOnePaste }) => {
    const copied = files.map((file) => habits.reduce((text, habit) => habit(text), file));
    const texts = (isOnePaste ? [copied.join('')] : copied).map((text) => decodeText(encode(text)).text);
    expect(meaning(paste(...texts))).toEqual(expected);
  });
  fc.assert(property, RUNS);
});

const SECRET = 'Zq9xWv7';
const SECRET_LINES = [
  `ssl.key.password=${SECRET}`,
  `ssl.keystore.password ${SECRET}`,
  `sasl.jaas.config=org.example.Login required \\\n  username="app" \\\n  password="${SECRET}";`,
  `sasl.jaas.config=org.example.Login required\n  user_admin="${SECRET}"\n  password="${SECRET}";`,
  `ssl.keystore.key=-----BEGIN PRIVATE KEY-----\nMII${SECRET}==\n${SECRET}=\n-----END PRIVATE KEY-----`,
  `KAFKA_SSL_KEY_PASSWORD: ${SECRET}`,
  `$ kafka-topics.sh --command-config <(echo password=${SECRET}) --describe`,
  SECRET,
];

test('damaged files give a problem or an experiment that runs, and never repeat a password', () => {
  const damage = fc.record({
    at: fc.nat(),
    cut: fc.nat(12),
    put: fc.constantFrom('', '\n', '\\', '=', ',', ':', '#', '9', ' '),
  });
  const secrets = fc.array(fc.tuple(fc.nat(), fc.constantFrom(...SECRET_LINES)), { minLength: 1, maxLength: 4 });
  const seen = new Set<string>();
  const property = fc.property(clusters, fc.array(damage, { maxLength: 5 }), secrets, ({ files }, damages, hidden) => {
    const lines = damages
      .reduce(
        (text, { at, cut, put }) => text.slice(0, at % text.length) + put + text.slice((at % text.length) + cut),
        files.join(''),
      )
      .split('\n');
    for (const [at, line] of hidden) lines.splice(at % lines.length, 0, line);
    const cluster = paste(lines.join('\n'));
    const said = Object.values(importMessages).flatMap(({ cause, remark }) => [
      ...cluster.problems.map(cause),
      ...cluster.notes.map(remark),
    ]);
    const everything = [cluster, said, cluster.problems.map(importProblemText), cluster.notes.map(importNoteText)];
    expect(JSON.stringify(everything).toLowerCase()).not.toContain(SECRET.toLowerCase());
    expect(said.join()).not.toContain('undefined');
    seen.add(cluster.problems.length > 0 ? 'refused' : 'read');
    if (cluster.problems.length > 0) return;
    const experiment = importedExperiment(cluster);
    expect(findProblems(experiment)).toEqual([]);
    expect(decodeLink(encodeLink({ experiment }))?.experiment.steps).toEqual(experiment.steps);
  });
  fc.assert(property, { ...RUNS, unbiased: true });
  expect(seen.size).toBe(2);
});
