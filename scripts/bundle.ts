// Usage: bundle.ts [--with-site] [FOLDER]. Writes the command line as files that need no node_modules.
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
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

const { values, positionals } = parseArgs({ options: { 'with-site': { type: 'boolean' } }, allowPositionals: true });
if (values['with-site']) siteFolder();

const folder = resolve(positionals[0] ?? join(PACKAGE_ROOT, 'lib'));
const bundleName = (entry: string): string => `${basename(entry, '.ts')}.mjs`;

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

const inputs: string[] = [];
for (const entry of entries) {
  const { metafile } = await build({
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
    logLevel: 'warning',
  });
  inputs.push(...Object.keys(metafile.inputs).map((path) => resolve(PACKAGE_ROOT, path)));
}

const sqlite = createRequire(import.meta.url).resolve('node-sqlite3-wasm');
copyFileSync(sqlite.replace(/\.js$/, '.wasm'), join(folder, 'node-sqlite3-wasm.wasm'));
writeFileSync(join(folder, 'notices.txt'), noticesFor(inputs));
