import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants, setPriority } from 'node:os';
import { ROOT } from './run.mjs';

/**
 * @typedef {object} Stage
 * @property {string} name
 * @property {string[]} args for Node
 * @property {Record<string, string>} [env]
 * @property {boolean} [fillsGaps] takes only the processor time that the other stages leave
 * @property {string[]} [needs] earlier stages that must pass first
 * @property {string[]} [after] earlier stages that must end first, passed or not
 */

/** @typedef {{ name: string, outcome: 'passed' | 'FAILED' | 'NOT RUN', seconds: number }} Report */

/** Its output is printed whole when it ends, so that stages that overlap stay readable. @param {Stage} stage */
async function runStage({ name, args, env, fillsGaps }) {
  console.log(`== ${name}: started`);
  const started = performance.now();
  const child = spawn(process.execPath, args, {
    cwd: ROOT,
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  if (fillsGaps) setPriority(child.pid, constants.priority.PRIORITY_BELOW_NORMAL);
  const output = [];
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => output.push(chunk));
  const [status] = await once(child, 'close');
  const outcome = status === 0 ? 'passed' : 'FAILED';
  const seconds = Math.round((performance.now() - started) / 1000);
  console.log(`${Buffer.concat(output)}== ${name}: ${outcome} in ${seconds} s\n`);
  return { name, outcome, seconds };
}

/** Runs each stage as soon as it may. @param {Stage[]} stages @returns {Promise<Report[]>} */
export function runStages(stages) {
  const reports = new Map();
  const reportOf = (name) => {
    if (!reports.has(name)) throw new Error(`No earlier stage is named "${name}".`);
    return reports.get(name);
  };
  for (const stage of stages) {
    const [needed, awaited] = [stage.needs ?? [], stage.after ?? []].map((names) => Promise.all(names.map(reportOf)));
    const report = Promise.all([needed, awaited]).then(([earlier]) =>
      earlier.every(({ outcome }) => outcome === 'passed')
        ? runStage(stage)
        : { name: stage.name, outcome: 'NOT RUN', seconds: 0 },
    );
    reports.set(stage.name, report);
  }
  return Promise.all(reports.values());
}
