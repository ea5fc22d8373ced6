// Usage: run [--against CHECKOUT] [FILE…]. Wall time of `offset-zero run` on large files, with a heap of 512 MB.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { PACKAGE_ROOT } from '../src/disk/package-root.ts';
import { seconds } from './command/time.ts';
import { AXES } from './engine/axes.ts';

const HEAP = ['--max-old-space-size=512'];

const { values, positionals } = parseArgs({ options: { against: { type: 'string' } }, allowPositionals: true });
const folder = mkdtempSync(join(tmpdir(), 'offset-zero-bench-'));

function show(label: string, args: string[]): void {
  const other = values.against ? `; the other checkout ${seconds(values.against, ['run', ...args], HEAP)}` : '';
  console.log(`${label.padEnd(48)}${seconds(PACKAGE_ROOT, ['run', ...args], HEAP)}${other}`);
}

const ROWS: [axis: keyof typeof AXES, sizes: number[], ...flags: string[]][] = [
  ['segments', [2000, 20_000, 40_000]],
  ['records under frequent compaction', [50_000, 100_000]],
  ['marks of 1,000 partitions', [300, 950]],
  ['records', [190_000], '--json'],
];

for (const [axis, sizes, ...flags] of positionals.length > 0 ? [] : ROWS) {
  for (const size of sizes) {
    const file = join(folder, 'experiment.yaml');
    writeFileSync(file, JSON.stringify(AXES[axis].file(size)));
    show([size.toLocaleString('en-US'), axis, ...flags].join(' '), [file, ...flags]);
  }
}
for (const file of positionals) show(`${file} --json `, [file, '--json']);
rmSync(folder, { recursive: true });
