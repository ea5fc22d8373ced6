import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { buildSync } from 'esbuild';
import { normalizePath, type Plugin } from 'vite';
import { TEST_SOURCES } from './sources.ts';

const FOLDER = 'node_modules/.cache/offset-zero/engine';
const ENGINE_IMPORT = /(?<=from '[./]+src\/sim\/)[^']+/g;

/** The package's entry, and each of its modules that a test imports by its path. */
function entries(): string[] {
  const named = TEST_SOURCES.flatMap((path) => readFileSync(path, 'utf8').match(ENGINE_IMPORT) ?? []);
  return [...new Set(['index.ts', ...named])];
}

/**
 * Compiles `src/sim` once, for Node itself to import. Vitest would load its hundreds of modules anew for each isolated
 * file, and make every call between them through a getter.
 */
export function compiledEngine(): Plugin {
  const names = entries();
  buildSync({
    entryPoints: names.map((name) => join('src/sim', name)),
    outbase: 'src/sim',
    outdir: FOLDER,
    outExtension: { '.js': '.mjs' },
    bundle: true,
    splitting: true,
    packages: 'external',
    format: 'esm',
    sourcemap: 'inline',
    sourcesContent: false,
  });
  const pathOf = (...parts: string[]): string => normalizePath(resolve(...parts));
  const compiled = new Map(names.map((name) => [pathOf('src/sim', name), pathOf(FOLDER, name.replace(/ts$/, 'mjs'))]));
  return {
    name: 'compiled-engine',
    enforce: 'pre',
    resolveId(source, importer = '.') {
      return compiled.get(source === '@offset-zero/sim' ? pathOf('src/sim/index.ts') : pathOf(importer, '..', source));
    },
  };
}
