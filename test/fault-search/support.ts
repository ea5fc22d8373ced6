import { fileURLToPath } from 'node:url';
import { checkClaims, parseExperiment, runExperiment, searchFaults, writeExperiment } from '@offset-zero/sim';
import { expect } from 'vitest';
import { loadExperiment } from '../../src/disk/course-files.ts';

export const setupFile = (name) => fileURLToPath(new URL(`setups/${name}.yaml`, import.meta.url));
export const setup = (name) => loadExperiment(setupFile(name));

export const experiment = (text) => parseExperiment(`format: 1\n${text}`);

/** Cancels the search as soon as it has a robust finding of this harm. */
export function firstFinding(given, harm, scope = {}) {
  for (const { findings } of searchFaults(given, { harms: [harm], ...scope })) {
    if (findings[0]?.robust) return findings[0];
  }
  throw new Error(`no robust ${harm} was found`);
}

/** Runs the finding from the text of its file, as a user would, and returns that run. */
export function replay(finding) {
  const saved = parseExperiment(writeExperiment(finding.experiment));
  const run = runExperiment(saved);
  expect(checkClaims(run, saved.expect).map(({ holds }) => holds)).toEqual([true]);
  return run;
}
