// How long the playground's main thread works on one change, for usual runs and for the worst that its limits let in.
import { type Experiment, parseExperiment } from '@offset-zero/sim';
import { loadExperiment } from '../src/disk/course-files.ts';
import { createSandbox } from '../src/widgets/playground/state/sandbox.ts';
import { PLAYGROUND_LIMITS } from '../src/widgets/share/playground-limits.ts';

const { partitions, records, consumers, marks } = PLAYGROUND_LIMITS;
const preset = (name: string): Experiment => loadExperiment(`content/playground/${name}.yaml`);
const lines = (count: number, line: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => line(index)).join('\n');

function largest(steps: string, topic = `partitions: ${partitions}`): Experiment {
  return parseExperiment(`
format: 1
brokers: 9
topics: { t: { ${topic}, replication.factor: 9, min.insync.replicas: 2 } }
producers: { p: { delivery.timeout.ms: 2000000000 } }
consumers:
${lines(consumers, (n) => `  c${n}: { topic: t, auto.offset.reset: earliest }`)}
steps:
${steps}`);
}

const send = (more: string): string =>
  `  - send: { by: p, to: t, key: "k{n}", value: "v{n}", count: ${records}${more} }`;
const everyoneReads = lines(consumers, (n) => `  - consume: c${n}`);
const rereading = lines(450, () => '  - seek: { by: c0, partition: 0, to: earliest }\n  - poll: c0');

const CASES: Record<string, Experiment> = {
  'three racks': preset('three-racks'),
  'nine brokers': preset('nine-brokers'),
  'every limit, one burst': largest(`${everyoneReads}\n${send('')}\n  - wait: 1m`),
  'every limit, a record at a time': largest(`${everyoneReads}\n${send(', every: 100ms')}\n  - wait: 10m`),
  'every mark': largest(`${everyoneReads}\n${send('')}\n${lines(marks, (n) => `  - wait: 1s\n  - mark: m${n}`)}`),
  'megabyte records': largest(`${send(', size: 1000000')}\n  - wait: 10m`, 'partitions: 1'),
  'one log read again and again': largest(`${send('')}\n  - wait: 1s\n  - poll: c0\n${rereading}`, 'partitions: 1'),
  'retries for ten years': largest(`  - kill: [2, 3, 4, 5, 6, 7, 8, 9]\n  - wait: 20s\n${send('')}\n  - wait: 3600d`),
};

function cpuNowMs(): number {
  const { user, system } = process.cpuUsage();
  return Math.round((user + system) / 1000);
}

for (const [name, experiment] of Object.entries(CASES)) {
  const sandbox = createSandbox(preset('three-racks'));
  const pauses = [cpuNowMs()];
  sandbox.$waiting.listen(() => pauses.push(cpuNowMs()));
  const refusal = await sandbox.edit(experiment);
  const blocks = pauses.map((ms, index) => (pauses[index + 1] ?? cpuNowMs()) - ms);
  const [changeMs, longestMs] = [blocks.reduce((sum, ms) => sum + ms), Math.max(...blocks)];
  const seekFromMs = cpuNowMs();
  sandbox.clock.seek(Number.POSITIVE_INFINITY);
  sandbox.active.$view.get();
  const seekMs = cpuNowMs() - seekFromMs;
  const outcome = refusal
    ? `refused (${'limit' in refusal ? refusal.limit : refusal.kind})`
    : `then ${seekMs} ms to show the end`;
  console.log(`${name.padEnd(36)}${`${changeMs} ms, at most ${longestMs} at a stretch`.padEnd(38)}${outcome}`);
}
