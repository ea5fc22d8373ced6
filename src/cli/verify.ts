import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { isFolder } from '../disk/text-file.ts';
import { InputError } from '../i18n/english/input-error.ts';
import { type Check, checkTrial } from '../kafka/recordings.ts';
import { RunnerError } from '../kafka/runner/errors.ts';
import { everyExperimentFile, experimentsUnder, loadTrial, loadTrials } from '../kafka/trials.ts';
import { turnstile } from '../kafka/turnstile.ts';
import { type Command, EXIT, UsageError } from './command.ts';
import { randomFiles } from './verify-random.ts';
import { type Turns, verifyTrials } from './verify-session.ts';
import { checkText, countsText } from './verify-text.ts';

const DEFAULT_JOBS = 3;
const MOST_JOBS = 16;

const OPTIONS = {
  variant: { type: 'string' },
  record: { type: 'boolean', default: false },
  force: { type: 'boolean', default: false },
  recorded: { type: 'boolean', default: false },
  full: { type: 'boolean', default: false },
  jobs: { type: 'string', default: String(DEFAULT_JOBS) },
  logs: { type: 'string' },
  random: { type: 'string' },
} as const;

export const verifyCommand: Command = {
  usage:
    'FILE|FOLDER… [--random SEEDS] [--variant NAME] [--record [--force] | --recorded] [--full] [--jobs N] [--logs FOLDER]',
  summary:
    'Run experiments on real Apache Kafka and compare the engine with it. --recorded uses the recordings instead.',
  run: (args) => verify(args),
};

/** A caller that shares the machine with other runs can pass its own `turns`. */
export async function verify(args: string[], turns?: Turns): Promise<number> {
  const { values, positionals } = parseArgs({ args, allowPositionals: true, options: OPTIONS });
  const { variant, record, force, recorded, full, logs, random } = values;
  const jobs = Number(values.jobs);
  if (!Number.isInteger(jobs) || jobs < 1 || jobs > MOST_JOBS)
    throw new UsageError(`--jobs takes a number from 1 to ${MOST_JOBS}.`);
  if (record && recorded) throw new UsageError('--record and --recorded cannot be combined.');
  if (force && !record) throw new UsageError('--force goes with --record.');
  const isForAll = positionals.length === 0 && random === undefined;
  if (isForAll && !record && !recorded) throw new UsageError('Name at least one experiment file.');
  const files = isForAll ? everyExperimentFile() : positionals.flatMap(filesAt);
  if (random !== undefined) files.push(...randomFiles(random, record));
  const distinctFiles = [...new Map(files.map((file) => [resolve(file), file])).values()];
  const trials = distinctFiles.flatMap((file) => (variant === undefined ? loadTrials(file) : loadTrial(file, variant)));
  const print = (check: Check): void => console.log(checkText(check, full || (distinctFiles.length === 1 && !record)));
  let checks: Check[];
  if (recorded) {
    checks = trials.map((trial) => checkTrial(trial));
    checks.forEach(print);
  } else {
    const options = {
      record,
      force,
      logFolder: logs,
      turns: turns ?? { cluster: turnstile(jobs), boot: turnstile(1) },
    };
    checks = await verifyTrials(trials, options, print).catch((error: unknown) => {
      throw error instanceof RunnerError ? new InputError(error.message) : error;
    });
  }
  if (checks.length > 1) console.log(`\n${countsText(checks)}`);
  const passed = checks.filter(({ status }) => status === 'agrees' || status === 'unrunnable');
  return passed.length === trials.length ? EXIT.ok : EXIT.checkFailed;
}

function filesAt(path: string): string[] {
  if (!isFolder(path)) return [path];
  const files = experimentsUnder(path);
  if (files.length === 0) throw new InputError(`${path}: this folder has no .yaml file`);
  return files;
}
