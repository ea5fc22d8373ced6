import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';

const CHECKS = fileURLToPath(new URL('../checks/main.ts', import.meta.url));
/** With a larger nursery, parsing every page spends much less time collecting garbage. */
const NODE_FLAGS = ['--max-semi-space-size=64', '--import', 'tsx'];

// In a process of its own, so that the configuration, and with it the dev server, does not depend on the engine.
async function passes(root: URL, parameters: string[]): Promise<boolean> {
  const checks = spawn(process.execPath, [...NODE_FLAGS, CHECKS, ...parameters], { cwd: root, stdio: 'inherit' });
  const [status] = await once(checks, 'close');
  return status === 0;
}

async function demand(passing: Promise<boolean>): Promise<void> {
  if ((await passing) || process.env.OFFSET_ZERO_CHECKS === 'warn') return;
  const error = new Error('The content checks failed; their findings are above.');
  // The fault is in the content, so a stack would only bury it.
  error.stack = '';
  throw error;
}

/** Fails the build on any finding of src/site/checks. */
export function contentChecks(): AstroIntegration {
  let root: URL;
  let base: string;
  let sourcesPass: Promise<boolean>;
  return {
    name: 'offset-zero:content-checks',
    hooks: {
      'astro:config:done': ({ config }) => {
        ({ root, base } = config);
      },
      // The sources are checked while the pages compile, and before any is rendered.
      'astro:build:start': () => {
        sourcesPass = passes(root, []);
      },
      'astro:build:setup': ({ target }) => (target === 'client' ? demand(sourcesPass) : undefined),
      'astro:build:done': ({ dir }) => demand(passes(root, [fileURLToPath(dir), base])),
    },
  };
}
