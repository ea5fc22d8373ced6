#!/usr/bin/env node
import { existsSync } from 'node:fs';

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Offset Zero needs Node 20.19 or newer, and this is ${process.version}. See https://nodejs.org.`);
  process.exit(2);
}

const has = (path) => existsSync(new URL(`../${path}`, import.meta.url));

async function findProgram() {
  if (has('src/cli/main.ts')) return (await import('../scripts/program.mjs')).provideProgram();
  if (has('lib/main.mjs')) return '../lib/main.mjs';
  console.error('This copy of Offset Zero was not built. Pack or install it again, without --ignore-scripts.');
  process.exit(2);
}

const { main } = await import(await findProgram());
process.exitCode = await main(process.argv.slice(2));
