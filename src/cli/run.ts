import { parseArgs } from 'node:util';
import { stringifyChunked } from '@discoveryjs/json-ext';
import { approximationsIn, checkClaims, runExperiment } from '@offset-zero/sim';
import { loadVariant } from '../disk/course-files.ts';
import { readTextFile } from '../disk/text-file.ts';
import { approximationText } from '../i18n/english/approximation-text.ts';
import { claimText } from '../i18n/english/claim-text.ts';
import { blamingFile } from '../i18n/english/input-error.ts';
import { slipsIn, slipText } from '../workshop/plan/slips.ts';
import { type Command, EXIT, UsageError } from './command.ts';
import { outcomeText } from './outcome-text.ts';

/** In pieces, since the whole may be longer than a string can be. Each write is awaited, or a slow reader would pile them up. */
async function printJson(value: unknown): Promise<void> {
  for (const piece of stringifyChunked(value, { space: 2, highWaterMark: 65_536 })) {
    const isClosed = await new Promise((done) => process.stdout.write(piece, done));
    if (isClosed) return;
  }
  process.stdout.write('\n');
}

export const runCommand: Command = {
  usage: 'FILE [--json] [--variant NAME]',
  summary: 'Run an experiment on the engine and print its outcome.',
  async run(args) {
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: { json: { type: 'boolean' }, variant: { type: 'string' } },
    });
    const [file, ...extra] = positionals;
    if (file === undefined || extra.length > 0) throw new UsageError('Name exactly one experiment file.');
    const experiment = loadVariant(file, values.variant);
    const run = blamingFile(file, () => runExperiment(experiment));
    // By name, since even destructuring the facts away would have a large run make them.
    const names = (Object.keys(run) as (keyof typeof run)[]).filter((name) => name !== 'facts');
    if (values.json) await printJson(Object.fromEntries(names.map((name) => [name, run[name]])));
    else console.log(outcomeText(run));
    for (const one of approximationsIn(experiment, run)) console.error(`${file}: ${approximationText(one)}`);
    for (const slip of slipsIn({ name: file, text: readTextFile(file) })) console.error(slipText(slip));
    const results = blamingFile(file, () => checkClaims(run, experiment.expect));
    const broken = results.filter((result) => !result.holds);
    for (const result of broken) console.error(`${file}: ${claimText(result)}`);
    return broken.length > 0 ? EXIT.checkFailed : EXIT.ok;
  },
};
