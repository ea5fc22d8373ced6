// The fault search's speed. Each trial starts cold in a process of its own, as a user's search does.
import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import type { Timed, Trials } from './fault-search/trials.ts';

const pathOf = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));
const BUNDLE = pathOf('../node_modules/.cache/offset-zero/bench/fault-search.mjs');

const FINDINGS = [
  ['Loss under acks=1', 'acks-1', 'loss', 2],
  ['Loss under a minimum of 1', 'minimum-1', 'loss', 2],
  ['Loss under unclean election', 'unclean', 'loss', 2],
  ['Duplicates with idempotence off', 'no-idempotence', 'duplicate', 2],
  ['Writes stopped under a minimum of 3', 'minimum-3', 'outage', 2],
  ['Loss with three copies in one rack', 'one-rack', 'loss', 2],
  ['Loss from three faults on three racks', 'three-racks', 'loss', 3],
] as const;

function measure<Name extends keyof Trials>(name: Name, setup: string, ...rest: string[]): ReturnType<Trials[Name]> {
  const file = pathOf(`../test/fault-search/setups/${setup}.yaml`);
  // Compiling and garbage collection then share the search's one thread.
  return JSON.parse(execFileSync(process.execPath, ['--single-threaded', BUNDLE, name, file, ...rest]).toString());
}

function show(label: string, value: string, target = ''): void {
  console.log(`${label.padEnd(52)}${value.padEnd(28)}${target && `target: ${target}`}`.trimEnd());
}

const whole = (amount: number): string => Math.round(amount).toLocaleString('en-US');
const seconds = ({ ms, cpuMs }: Timed): string => `${(ms / 1000).toFixed(2)} s (CPU ${(cpuMs / 1000).toFixed(2)} s)`;
const rate = (count: number, { ms, cpuMs }: Timed): string =>
  `${whole((count * 1000) / ms)}/s (CPU ${whole((count * 1000) / cpuMs)}/s)`;

// As it ships. Under tsx, every closure that the engine makes would also be given a name.
buildSync({
  entryPoints: [pathOf('fault-search/trials.ts')],
  outfile: BUNDLE,
  bundle: true,
  format: 'esm',
  external: ['node:*'],
});

console.log(`Node ${process.version}, ${cpus()[0]?.model}, one thread`);
console.log('Three brokers and up to two faults. A schedule counts once it has settled; a merged one never does.\n');

const every = measure('everySchedule', 'three-racks');
show(`Every schedule, none merged: ${whole(every.schedules)}`, rate(every.schedules, every));
show(`  only the ${whole(every.long)} of two faults and 10+ records`, rate(every.long, every), '1,000');
const merged = measure('wholeSearch', 'three-racks');
show(`The same search as it ships: ${whole(merged.schedules)}`, seconds(merged));
show('  states skipped as seen before', whole(merged.merged));

console.log();
for (const [label, setup, harm, faults] of FINDINGS) {
  const found = measure('finding', setup, harm, String(faults));
  show(label, seconds(found), `${faults === 3 ? 30 : 3} s; found with ${found.faults}: ${found.reasons}`);
}
const fix = measure('fix', 'unclean');
show(`A fix and its price; sets of changes tried: ${fix.candidates}`, seconds(fix));
