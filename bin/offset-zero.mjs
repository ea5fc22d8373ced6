#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Offset Zero needs Node 20.19 or newer, and this is ${process.version}. See https://nodejs.org.`);
  process.exit(2);
}

const has = (path) => existsSync(new URL(`../${path}`, import.meta.url));

/** A checkout runs its sources; a package or a kit has the bundle instead. */
async function loadProgram() {
  if (!has('src/cli/main.ts')) {
    if (has('lib/main.mjs')) return import('../lib/main.mjs');
    console.error('This copy of Offset Zero was not built. Pack or install it again, without --ignore-scripts.');
    process.exit(2);
  }
  (await import('../scripts/dependencies.mjs')).provideDependencies();
  (await import('tsx/esm/api')).register({ tsconfig: fileURLToPath(new URL('../tsconfig.json', import.meta.url)) });
  return import('../src/cli/main.ts');
}

const { main } = await loadProgram();
process.exitCode = await main(process.argv.slice(2));
