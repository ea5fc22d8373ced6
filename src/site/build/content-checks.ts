import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';

const CHECKS = fileURLToPath(new URL('../checks/main.ts', import.meta.url));

// In a process of its own, so that the configuration, and with it the dev server, does not depend on the engine.
function check(root: URL, parameters: string[]): void {
  const { status } = spawnSync(process.execPath, ['--import', 'tsx', CHECKS, ...parameters], {
    cwd: root,
    stdio: 'inherit',
  });
  if (status === 0 || process.env.OFFSET_ZERO_CHECKS === 'warn') return;
  const error = new Error('The content checks failed; their findings are above.');
  // The fault is in the content, so a stack would only bury it.
  error.stack = '';
  throw error;
}

/** Fails the build on any finding of src/site/checks. */
export function contentChecks(): AstroIntegration {
  let root: URL;
  let base: string;
  return {
    name: 'offset-zero:content-checks',
    hooks: {
      'astro:config:done': ({ config }) => {
        ({ root, base } = config);
      },
      'astro:build:start': () => check(root, []),
      'astro:build:done': ({ dir }) => check(root, [fileURLToPath(dir), base]),
    },
  };
}
