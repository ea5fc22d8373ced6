// The engine's speed. Each trial has a process of its own, so that none inherits another's heap or compiled code.
import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { AXES, type Axis } from './engine/axes.ts';
import { CLUSTER } from './engine/setups.ts';
import type { Trials } from './engine/trials.ts';

const RECORDS = 100_000;
const EVENTS = 100_000;
const BUNDLE = fileURLToPath(new URL('../node_modules/.cache/offset-zero/bench/engine.mjs', import.meta.url));

/** Compiling and garbage collection then share the engine's one thread. */
const ONE_CORE = ['--single-threaded', '--expose-gc'];

function measure<Name extends keyof Trials>(
  flags: string[],
  name: Name,
  ...numbers: Parameters<Trials[Name]>
): ReturnType<Trials[Name]> {
  return JSON.parse(execFileSync(process.execPath, [...flags, BUNDLE, name, ...numbers.map(String)]).toString());
}

function show(label: string, value: string, target = ''): void {
  console.log(`${label.padEnd(48)}${value.padEnd(36)}${target && `target: ${target}`}`.trimEnd());
}

const whole = (amount: number): string => Math.round(amount).toLocaleString('en-US');

function showThroughput(label: string, gapMs: number): void {
  const few = measure(ONE_CORE, 'sendToRead', RECORDS / 10, gapMs);
  const many = measure(ONE_CORE, 'sendToRead', RECORDS, gapMs);
  show(
    `Send to read, ${whole(RECORDS)} records ${label}`,
    `${whole((RECORDS * 1000) / many.ms)} records/s`,
    'twice the release',
  );
  show('  time, against a tenth of the records', `${(many.ms / few.ms).toFixed(1)} times`, 'at most 12');
  const memory = `${(many.bytes / few.bytes).toFixed(1)} times (${whole(many.bytes / 2 ** 20)} MB)`;
  show('  memory that the result holds', memory, 'at most 12');
}

// As it ships. Under tsx, every closure that the engine makes would also be given a name.
buildSync({
  entryPoints: [fileURLToPath(new URL('engine/trials.ts', import.meta.url))],
  outfile: BUNDLE,
  bundle: true,
  format: 'esm',
});

console.log(`Node ${process.version}, ${cpus()[0]?.model}\n${CLUSTER}\n`);
showThroughput('10 ms apart', 10);
show('  with its facts read', `${whole((RECORDS * 1000) / measure(ONE_CORE, 'sendToFacts', RECORDS))} records/s`);
showThroughput('at once', 0);

const week = measure([], 'skipWeek');
show('Seven quiet days', `${week.median.toFixed(1)} ms median, ${whole(week.worst)} ms worst`, 'under 50 ms');

const seek = measure([], 'seek', EVENTS);
show(
  `Seek and view, in over ${whole(EVENTS)} events`,
  `${whole(seek.median)} ms median, ${whole(seek.worst)} ms worst`,
  'under 50 ms',
);
show(`  building that timeline of ${whole(seek.records)} records`, `${whole(seek.buildMs)} ms`);

function tenfold(place: number, size: number): string {
  const few = measure(ONE_CORE, 'alongAxis', place, size);
  const many = measure(ONE_CORE, 'alongAxis', place, size * 10);
  const [time, memory] = [many.ms / few.ms, many.bytes / few.bytes].map((ratio) => ratio.toFixed(1));
  return `to ${whole(size * 10)}: time ${time} (${whole(many.ms)} ms), memory ${memory}`.padEnd(56);
}

console.log('\nTen times the input, from the text to the whole outcome (target: at most 12 times the cost)');
console.log(`${''.padEnd(48)}${'From the usual size'.padEnd(56)}From a tenth of the limit`);
for (const [place, [name, { size, usual = size / 100 }]] of Object.entries<Axis>(AXES).entries()) {
  show(name, tenfold(place, usual) + tenfold(place, size / 10));
}
