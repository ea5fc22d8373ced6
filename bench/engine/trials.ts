// Usage: trials TRIAL [NUMBER…]. Runs one trial and prints its figures as JSON.
import { type Experiment, parseExperiment, runExperiment, Timeline } from '@offset-zero/sim';
import { AXES } from './axes.ts';
import { quietWeek, traffic } from './setups.ts';

const WARM_UP = { rounds: 3, records: 10_000 };
const ROUNDS = 5;
const AXIS_SAMPLES = 3;
const SEEKS = 100;

export interface Spread {
  median: number;
  worst: number;
}

export interface Cost {
  ms: number;
  bytes: number;
}

function spread(values: number[]): Spread {
  const sorted = values.toSorted((a, b) => a - b);
  return { median: sorted[sorted.length >> 1] ?? 0, worst: sorted.at(-1) ?? 0 };
}

function liveBytes(): number {
  globalThis.gc?.();
  return process.memoryUsage().heapUsed;
}

function cpuMs(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function wallMs(work: () => void): number {
  const before = performance.now();
  work();
  return performance.now() - before;
}

function sendToRead(count: number, gapMs: number): Cost {
  for (let round = 0; round < WARM_UP.rounds; round++) runExperiment(traffic(WARM_UP.records, gapMs));
  const experiment = traffic(count, gapMs);
  // One after another, so that each run pays for collecting the one before.
  const { median: ms } = spread(Array.from({ length: ROUNDS }, () => cpuMs(() => runExperiment(experiment))));
  const before = liveBytes();
  const result = runExperiment(experiment);
  const bytes = liveBytes() - before;
  const read = result.consumers.reader?.read.length;
  const batches = result.facts.filter(({ type }) => type === 'appended').length;
  if (read !== count || batches !== count) throw new Error(`${count} records: ${batches} batches, ${read} read`);
  return { ms, bytes };
}

/** A large run makes its facts only when they are read. */
function sendToFacts(count: number): number {
  for (let round = 0; round < WARM_UP.rounds; round++) runExperiment(traffic(WARM_UP.records, 10)).facts.length;
  const experiment = traffic(count, 10);
  return spread(Array.from({ length: ROUNDS }, () => cpuMs(() => runExperiment(experiment).facts))).median;
}

/** The worst is the first, in which the engine's code is compiled. */
function skipWeek(): Spread {
  const experiment = quietWeek();
  return spread(Array.from({ length: ROUNDS }, () => wallMs(() => runExperiment(experiment))));
}

function outruns(experiment: Experiment, maxEvents: number): boolean {
  try {
    runExperiment(experiment, { maxEvents });
    return false;
  } catch {
    return true;
  }
}

function seek(events: number): Spread & { records: number; buildMs: number } {
  let records = 500;
  while (!outruns(traffic(records, 10), events)) records += 500;
  const startedMs = performance.now();
  const timeline = new Timeline(traffic(records, 10));
  const buildMs = performance.now() - startedMs;
  // A player always draws its first frame before anyone can seek.
  timeline.viewAt(0);
  // Stepping by the golden ratio jumps both ways and covers the run evenly.
  const moments = Array.from({ length: SEEKS }, (_, index) => (((index + 1) * 0.618) % 1) * timeline.endMs);
  return { records, buildMs, ...spread(moments.map((atMs) => wallMs(() => timeline.viewAt(atMs)))) };
}

/** From the file's text to the whole outcome. `place` is the axis's among them all. */
function alongAxis(place: number, size: number): Cost {
  const axis = Object.values(AXES)[place];
  const run = (of: number): object => {
    const result = runExperiment(parseExperiment(JSON.stringify(axis?.file(of))));
    return [result, result.partitions, result.sends, result.consumers, result.ledger];
  };
  for (let round = 0; round < WARM_UP.rounds; round++) run((axis?.size ?? 0) / 10);
  // A smaller size runs more times, so that all do the same work and keep as much.
  const rounds = Math.round((axis?.size ?? 0) / size);
  const runAll = (): object[] => Array.from({ length: rounds }, () => run(size));
  // One sample would mostly show the compiler's work, and the host's.
  const { median } = spread(Array.from({ length: AXIS_SAMPLES }, () => cpuMs(runAll)));
  const before = liveBytes();
  const kept = runAll();
  return { ms: median / rounds, bytes: (liveBytes() - before) / kept.length };
}

const TRIALS = { sendToRead, sendToFacts, alongAxis, skipWeek, seek };
export type Trials = typeof TRIALS;

const [name, ...numbers] = process.argv.slice(2);
const trial: (...numbers: number[]) => unknown = TRIALS[name as keyof Trials];
console.log(JSON.stringify(trial(...numbers.map(Number))));
