import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import {
  type CheckOptions,
  checkSetup,
  DEFAULT_SCOPE,
  FAULT_KINDS,
  HARMS,
  type KafkaVersion,
  nearestName,
  readKafkaVersion,
  SEARCH_LIMITS,
  SearchError,
  type SearchScope,
  type SetupCheck,
  type Work,
} from '@offset-zero/sim';
import { InputError } from '../../i18n/english/input-error.ts';
import { type Command, EXIT, UsageError } from '../command.ts';
import { readAcceptedFile } from './accepted-file.ts';
import type { Checked } from './checked.ts';
import { closingText } from './closing.ts';
import { crewOf } from './crew.ts';
import { importReport } from './import-text.ts';
import { type NamedSetup, readSetups } from './input.ts';
import { checkData } from './json.ts';
import { prepareFolder, saveFinding } from './save.ts';
import { refusalText, resultText } from './text.ts';
import { type Result, verdictOf } from './verdict.ts';
import { watched } from './watch.ts';

const STATUS_OF: Record<Result, number> = {
  'nothing-found': EXIT.ok,
  accepted: EXIT.ok,
  found: EXIT.checkFailed,
  unfinished: 3,
};
/** As a shell reports a program that Ctrl+C ended. */
const INTERRUPTED = 130;
/** One thread puts the others' work in order, and keeps up with no more than these. */
const USUAL_MOST_THREADS = 8;
const MOST_THREADS = 64;

const OPTIONS = {
  faults: { type: 'string' },
  'outage-faults': { type: 'string' },
  kinds: { type: 'string', multiple: true },
  harms: { type: 'string', multiple: true },
  limit: { type: 'string' },
  exact: { type: 'boolean' },
  jobs: { type: 'string' },
  'no-fix': { type: 'boolean' },
  save: { type: 'string' },
  accept: { type: 'string', multiple: true },
  kafka: { type: 'string' },
  variant: { type: 'string' },
  json: { type: 'boolean' },
} as const;

function readCount(option: string, text: string | undefined, usual: number, most: number): number {
  if (text === undefined) return usual;
  const count = /^\d+([,_]\d{3})*$/.test(text) ? Number(text.replace(/[,_]/g, '')) : 0;
  if (count >= 1 && count <= most) return count;
  throw new UsageError(`--${option} takes a whole number from 1 to ${most}, not "${text}".`);
}

function readNames<Name extends string>(option: string, given: string[] | undefined, all: readonly Name[]): Name[] {
  // PowerShell hands over `a,b` as `a b`.
  const names = given?.flatMap((list) => list.toLowerCase().split(/[\s,]+/)).filter(Boolean) ?? all;
  const unknown = names.find((name) => !all.includes(name as Name));
  if (unknown === undefined && names.length > 0) return all.filter((name) => names.includes(name));
  const slip = unknown === undefined ? '' : ` The nearest to "${unknown}" is "${nearestName(unknown, [...all])}".`;
  throw new UsageError(`--${option} takes some of ${all.join(',')}.${slip}`);
}

function readVersion(text: string | undefined): KafkaVersion | undefined {
  if (text === undefined) return undefined;
  const version = readKafkaVersion(text);
  if (version) return version;
  throw new UsageError(
    `--kafka takes a release of Apache Kafka, such as 3.9 or 4.1.0, not "${text}". Confluent Platform 7.9 is 3.9, and 8.1 is 4.1.`,
  );
}

function beginCheck(setup: NamedSetup, scope: SearchScope, options: CheckOptions): Work<SetupCheck> {
  try {
    return checkSetup(setup, scope, options);
  } catch (error) {
    if (!(error instanceof SearchError)) throw error;
    const refusal = refusalText(error.refusal);
    throw new InputError(
      setup.file === null ? `the cluster: ${refusal}; describe fewer topics` : `${setup.file}: ${refusal}`,
    );
  }
}

export const checkCommand: Command = {
  usage:
    'FILE… [--faults N] [--outage-faults N] [--kinds LIST] [--harms LIST] [--limit N] [--exact] [--jobs N] ' +
    '[--no-fix] [--save DIR] [--accept FILE] [--kafka VERSION] [--variant NAME] [--json]',
  summary: 'Search for the faults that lose, duplicate or reorder the data of an experiment or of your own cluster.',
  async run(args) {
    const { values, positionals: files } = parseArgs({ args, allowPositionals: true, options: OPTIONS });
    if (files.length === 0) {
      throw new UsageError('Name an experiment, or a topic listing with broker and producer properties.');
    }
    const outageFaults = readCount('outage-faults', values['outage-faults'], 1, SEARCH_LIMITS.faults);
    const faults = readCount(
      'faults',
      values.faults,
      Math.max(DEFAULT_SCOPE.faults, outageFaults),
      SEARCH_LIMITS.faults,
    );
    if (outageFaults > faults) throw new UsageError('--outage-faults cannot be more than --faults.');
    const scope: SearchScope = {
      faults,
      outageFaults,
      kinds: readNames('kinds', values.kinds, FAULT_KINDS),
      harms: readNames('harms', values.harms, HARMS),
      schedules: readCount('limit', values.limit, DEFAULT_SCOPE.schedules, SEARCH_LIMITS.schedules),
    };
    const threads = readCount('jobs', values.jobs, Math.min(availableParallelism(), USUAL_MOST_THREADS), MOST_THREADS);
    const unmerged = values.exact ?? false;
    const isLong = unmerged || faults > DEFAULT_SCOPE.faults;
    const [interruption, cleanUp] = [new AbortController(), new AbortController()];
    const options = { fix: !values['no-fix'], unmerged, crew: crewOf(threads, isLong, cleanUp.signal) };
    const acceptances = (values.accept ?? []).flatMap(readAcceptedFile);
    // A shell's `*.yaml` takes in the file of accepted findings too.
    const isAccepted = (file: string): boolean => values.accept?.some((own) => resolve(own) === resolve(file)) ?? false;
    const inputs = files.filter((file) => !isAccepted(file));
    if (inputs.length === 0) throw new UsageError('Name the files to check, besides that of accepted findings.');
    const setups = readSetups(inputs, values.variant, readVersion(values.kafka));
    const cluster = setups.find((setup) => 'cluster' in setup)?.cluster ?? null;
    // Whatever is to be refused is refused before the first search takes its time.
    const begun = setups.map((setup) => ({ file: setup.file, work: beginCheck(setup, scope, options) }));
    const { save: folder } = values;
    if (folder !== undefined) prepareFolder(folder);
    if (cluster && !values.json) console.log(`${importReport(cluster)}\n`);

    const checks: Checked[] = [];
    const ends: SetupCheck[] = [];
    const interrupt = (): void => interruption.abort();
    process.once('SIGINT', interrupt);
    try {
      for (const { file, work } of begun) {
        const end = await watched(work, interruption.signal, (search, { assumed }) => {
          const saved = search.report.findings.map((one) =>
            folder === undefined ? null : saveFinding(folder, file, one),
          );
          const checked = { ...search, file, saved };
          checks.push(checked);
          if (!values.json) console.log(`${resultText(checked, assumed)}\n`);
        });
        ends.push(end);
      }
    } finally {
      process.off('SIGINT', interrupt);
      cleanUp.abort();
    }
    const verdict = verdictOf(ends, checks, cluster, acceptances);
    console.log(
      values.json
        ? JSON.stringify(checkData(verdict, checks, cluster), null, 2)
        : closingText(verdict, checks, values.accept !== undefined),
    );
    return interruption.signal.aborted ? INTERRUPTED : STATUS_OF[verdict.result];
  },
};
