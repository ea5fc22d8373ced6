import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

const TOOL_PACKAGES = {
  depcruise: 'dependency-cruiser',
  biome: '@biomejs/biome',
  playwright: '@playwright/test',
  tsc: 'typescript',
};

/**
 * Runs a command in the project's root and says whether it succeeded.
 * @param {string} command @param {string[]} args @param {Record<string, string>} [env]
 * @param {import('node:child_process').StdioOptions} [stdio] @returns {boolean}
 */
export function run(command, args, env = {}, stdio = 'inherit') {
  const { status, error } = spawnSync(command, args, {
    cwd: ROOT,
    stdio,
    env: { ...process.env, ASTRO_TELEMETRY_DISABLED: '1', ...env },
    // On Windows npm is a batch file.
    shell: process.platform === 'win32' && command === 'npm',
  });
  if (error) console.error(`Could not run ${command}: ${error.message}`);
  return status === 0;
}

/**
 * The same with all output on standard error, for a step before the command whose output somebody may parse.
 * @param {string} command @param {string[]} args @returns {boolean}
 */
export function runAside(command, args) {
  return run(command, args, {}, ['ignore', 2, 2]);
}

/** The script behind an installed package's command. @param {string} name @returns {string} */
export function toolPath(name) {
  const directory = join(ROOT, 'node_modules', TOOL_PACKAGES[name] ?? name);
  const { bin } = JSON.parse(readFileSync(join(directory, 'package.json'), 'utf8'));
  return join(directory, typeof bin === 'string' ? bin : bin[name]);
}

/** @param {string} name @param {string[]} args @returns {boolean} */
export function runTool(name, args) {
  return run(process.execPath, [toolPath(name), ...args]);
}
