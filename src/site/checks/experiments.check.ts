import { join } from 'node:path';
import { checkClaims, type Experiment, runExperiment } from '@offset-zero/sim';
import { loadExperiment, loadYamlFile, yamlNames } from '../../disk/course-files.ts';
import { claimText } from '../../i18n/english/claim-text.ts';
import type { Finding } from '../source/finding.ts';
import type { Sources } from './check.ts';
import { findingsOf, trialsOf } from './trials.ts';

function checkExpectations(file: string, experiment: Experiment, variant: string | null): void {
  for (const { name, options } of [{ name: null, options: {} }, ...trialsOf(experiment)]) {
    const broken = checkClaims(runExperiment(experiment, options), experiment.expect).find(({ holds }) => !holds);
    if (!broken) continue;
    const where = [variant === null ? null : `in the variant "${variant}"`, name].filter(Boolean).join(' ');
    loadYamlFile(file).refuse(['expect', broken.claim.query], [claimText(broken), where].filter(Boolean).join(' '));
  }
}

/** Every experiment says what it shows, and shows it in each variant whatever the seed and the latency. */
export function checkSources({ root, only = '' }: Sources): Finding[] {
  const directory = join(root, 'content', 'experiments');
  return yamlNames(directory)
    .filter((name) => name.startsWith(only))
    .flatMap((name) => {
      const file = join(directory, `${name}.yaml`);
      return findingsOf(root, file, () => {
        const base = loadExperiment(file);
        if (base.expect.length === 0) loadYamlFile(file).refuse([], '"expect" is missing: say what the run must show');
        checkExpectations(file, base, null);
        for (const [variant, params] of Object.entries(base.variants)) {
          checkExpectations(file, loadExperiment(file, params), variant);
        }
      });
    });
}
