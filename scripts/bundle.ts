// Usage: bundle.ts [--with-site] [--dated] [FOLDER]. Writes the command line as files that need no node_modules.
// --dated adds the date of each source, by which a checkout knows when to bundle again.
import { mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { build, type Plugin } from 'esbuild';
import { siteFolder } from '../src/cli/site-folder.ts';
import { PACKAGE_ROOT } from '../src/disk/package-root.ts';
import { noticesFor } from '../src/site/build/licences.ts';

// For the CommonJS packages. SQLite looks for its WebAssembly file in __dirname.
const COMMONJS_GLOBALS = `import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
const __dirname = import.meta.dirname;`;

const WORKER_URL = /new URL\(\s*'([^']+\.worker\.ts)',\s*import\.meta\.url,?\s*\)/g;

const options = { 'with-site': { type: 'boolean' }, dated: { type: 'boolean' } } as const;
const { values, positionals } = parseArgs({ options, allowPositionals: true });
if (values['with-site']) siteFolder();

const folder = resolve(positionals[0] ?? join(PACKAGE_ROOT, 'lib'));
const bundleName = (entry: string): string => `${basename(entry, '.ts')}.mjs`;

/** Whole or not at all, since another command may be starting from this folder. */
function write(name: string, contents: string | Uint8Array): void {
  const draft = join(folder, `${name}.${process.pid}`);
  writeFileSync(draft, contents);
  renameSync(draft, join(folder, name));
}

/** Grows while it is walked, by each worker that a bundle starts. */
const entries = new Set([join(PACKAGE_ROOT, 'src/cli/main.ts')]);

const workers: Plugin = {
  name: 'workers',
  setup({ onLoad }) {
    onLoad({ filter: /\.ts$/ }, ({ path }) => ({
      loader: 'ts',
      contents: readFileSync(path, 'utf8').replace(WORKER_URL, (_url, file: string) => {
        entries.add(resolve(dirname(path), file));
        return `new URL('./${bundleName(file)}', import.meta.url)`;
      }),
    }));
  },
};

mkdirSync(folder, { recursive: true });
const startMs = Date.now();
const inputs: string[] = [];
for (const entry of entries) {
  const { metafile, outputFiles } = await build({
    absWorkingDir: PACKAGE_ROOT,
    entryPoints: [entry],
    outfile: join(folder, bundleName(entry)),
    bundle: true,
    platform: 'node',
    target: 'node20.19',
    format: 'esm',
    charset: 'utf8',
    banner: { js: COMMONJS_GLOBALS },
    plugins: [workers],
    metafile: true,
    write: false,
    logLevel: 'warning',
  });
  for (const { contents } of outputFiles) write(bundleName(entry), contents);
  inputs.push(...Object.keys(metafile.inputs));
}

const sqlite = createRequire(import.meta.url).resolve('node-sqlite3-wasm');
write('node-sqlite3-wasm.wasm', readFileSync(sqlite.replace(/\.js$/, '.wasm')));
write('notices.txt', noticesFor(inputs.map((path) => resolve(PACKAGE_ROOT, path))));
if (values.dated) {
  // A source that was saved meanwhile gets a date that it doesn't have.
  const dateOf = (path: string): number => Math.min(statSync(resolve(PACKAGE_ROOT, path)).mtimeMs, startMs);
  write(
    'dates.json',
    JSON.stringify(Object.fromEntries([...inputs, 'scripts/bundle.ts'].map((path) => [path, dateOf(path)]))),
  );
}
