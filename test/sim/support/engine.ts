import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, resolve } from 'node:path';
import { build } from 'esbuild';

const SOURCE = resolve(import.meta.dirname, '../../../src/sim');

/** A private copy of the engine, in which one piece of one module is replaced. */
export async function buildEngine(mutation: { file: string; from: string; to: string }) {
  const mutate = {
    name: 'mutate',
    setup(bundler) {
      bundler.onLoad({ filter: new RegExp(basename(mutation.file)) }, ({ path }) => {
        if (path !== resolve(SOURCE, mutation.file)) return undefined;
        const parts = readFileSync(path, 'utf8').split(mutation.from);
        if (parts.length !== 2) throw new Error(`${mutation.file} must hold "${mutation.from}" exactly once`);
        return { contents: parts.join(mutation.to), loader: 'ts' };
      });
    },
  };
  const { outputFiles } = await build({
    entryPoints: [resolve(SOURCE, 'index.ts')],
    bundle: true,
    packages: 'external',
    format: 'cjs',
    write: false,
    logLevel: 'silent',
    plugins: [mutate],
  });
  const module = { exports: {} };
  new Function('module', 'require', outputFiles[0].text)(module, createRequire(import.meta.url));
  return module.exports;
}
