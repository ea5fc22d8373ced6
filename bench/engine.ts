import { cpus } from 'node:os';
import { type Experiment, readExperiment, runExperiment, Timeline } from '@offset-zero/sim';

/** Prints the engine's speed. Times are this process's CPU time, garbage collection included, best of a few runs. */

const ROUNDS = 3;
const RECORDS = 10_000;
const TIMELINE_EVENTS = 100_000;

function cpuMs(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function bestMs(work: () => void): number {
  return Math.min(...Array.from({ length: ROUNDS }, () => cpuMs(work)));
}

function cluster(steps: object[]): Experiment {
  return readExperiment({
    format: 1,
    brokers: 3,
    topics: { orders: { partitions: 6, 'replication.factor': 3, 'min.insync.replicas': 2, 'retention.ms': -1 } },
    producers: { app: { acks: 'all', 'batch.size': 0, 'delivery.timeout.ms': 3_600_000 } },
    consumers: { reader: { topic: 'orders', 'auto.offset.reset': 'earliest' } },
    steps: [{ consume: 'reader' }, ...steps],
  });
}

/** `every` spaces the records out; without it they all queue in the producer at once. */
function traffic(count: number, every?: string): Experiment {
  const send = { by: 'app', to: 'orders', key: 'k{n}', value: 'v{n}', count, every };
  return cluster([{ send }, { wait: `${count * 10 + 2000}ms` }]);
}

function sendToReadMs(count: number, every?: string): number {
  const experiment = traffic(count, every);
  return bestMs(() => {
    const read = runExperiment(experiment).consumers.reader?.read.length;
    if (read !== count) throw new Error(`The consumer read ${read} of ${count} records`);
  });
}

function show(label: string, value: string): void {
  console.log(`${label.padEnd(52)}${value}`);
}

const whole = (amount: number): string => Math.round(amount).toLocaleString('en-US');

function measureThroughput(label: string, every?: string): void {
  const [fewMs, manyMs] = [sendToReadMs(RECORDS, every), sendToReadMs(RECORDS * 10, every)];
  show(`Send to read, ${whole(RECORDS * 10)} records ${label}`, `${whole((RECORDS * 10_000) / manyMs)} records/s`);
  show(`  against ${whole(RECORDS)} records`, `${(manyMs / fewMs).toFixed(1)} times as long`);
}

function measureQuietWeek(): void {
  const experiment = cluster([{ send: { by: 'app', to: 'orders', key: 'k{n}', count: 12 } }, { wait: '7d' }]);
  show('Twelve records, then seven quiet days', `${bestMs(() => runExperiment(experiment)).toFixed(1)} ms`);
}

function needsMoreEvents(experiment: Experiment, maxEvents: number): boolean {
  try {
    runExperiment(experiment, { maxEvents });
    return false;
  } catch {
    return true;
  }
}

function measureSeeking(): void {
  let count = 4000;
  while (!needsMoreEvents(traffic(count, '10ms'), TIMELINE_EVENTS)) count += 1000;
  const experiment = traffic(count, '10ms');
  const buildMs = cpuMs(() => new Timeline(experiment));
  show(`Timeline of over ${whole(TIMELINE_EVENTS)} events (${whole(count)} records)`, `${whole(buildMs)} ms to build`);
  const timeline = new Timeline(experiment);
  // Stepping by the golden ratio jumps both ways and covers the run evenly.
  const times = Array.from({ length: 21 }, (_, index) =>
    cpuMs(() => timeline.viewAt(((index * 0.618) % 1) * timeline.endMs)),
  ).sort((a, b) => a - b);
  show('  seek and take the view', `${whole(times[10] ?? 0)} ms median, ${whole(times.at(-1) ?? 0)} ms worst`);
}

console.log(`Node ${process.version}, ${cpus()[0]?.model}`);
console.log('3 brokers, 6 partitions, factor 3, acks=all, one record a batch, one consumer\n');
measureThroughput('10 ms apart', '10ms');
measureThroughput('at once');
measureQuietWeek();
measureSeeking();
