// Usage: pack-sim.mjs before|after, around `npm pack` in src/sim.
// The checkout imports the engine's TypeScript. A tarball needs JavaScript, and npm has no field for the difference.
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { provideDependencies } from './dependencies.mjs';
import { ROOT, runAside, toolPath } from './run.mjs';

const SIM = join(ROOT, 'src', 'sim');

/** @param {string | Record<string, string>} entry */
function setEntry(entry) {
  const file = join(SIM, 'package.json');
  const manifest = JSON.parse(readFileSync(file, 'utf8'));
  writeFileSync(file, `${JSON.stringify({ ...manifest, exports: { '.': entry } }, null, 2)}\n`);
}

rmSync(join(SIM, 'dist'), { recursive: true, force: true });
if (process.argv[2] === 'after') {
  setEntry('./index.ts');
} else {
  if (!existsSync(join(ROOT, 'node_modules', 'typescript'))) provideDependencies();
  if (!runAside(process.execPath, [toolPath('tsc'), '--project', 'src/sim/tsconfig.pack.json'])) process.exit(1);
  setEntry({ types: './dist/index.d.ts', default: './dist/index.js' });
}
