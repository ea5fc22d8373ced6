import { parseArgs } from 'node:util';
import {
  DEFAULT_SCOPE,
  FAULT_KINDS,
  type FixReport,
  HARMS,
  nearestName,
  SEARCH_LIMITS,
  SearchError,
  type SearchReport,
  type SearchScope,
  searchFaults,
  searchFix,
  totalSchedules,
  type Work,
} from '@offset-zero/sim';
import { importReport } from '../files/import-text.ts';
import { InputError } from '../files/input-error.ts';
import { readSubjects, type Subject } from './check-input.ts';
import { checkData } from './check-json.ts';
import { prepareFolder, saveFinding } from './check-save.ts';
import { closingText, refusalText, resultText } from './check-text.ts';
import { type Command, EXIT, UsageError } from './command.ts';

export interface Checked {
  subject: Subject;
  report: SearchReport;
  /** Null if nothing was found, or no fix was asked for. */
  fix: FixReport | null;
  /** For each finding, the file that it was saved in. */
  saved: (string | null)[];
}

export type CheckResult = 'found' | 'unfinished' | 'nothing-found';

const STATUS_OF: Record<CheckResult, number> = { 'nothing-found': EXIT.ok, found: EXIT.checkFailed, unfinished: 3 };
const PROGRESS_EVERY_MS = 200;

const OPTIONS = {
  faults: { type: 'string' },
  'outage-faults': { type: 'string' },
  kinds: { type: 'string', multiple: true },
  harms: { type: 'string', multiple: true },
  limit: { type: 'string' },
  'no-fix': { type: 'boolean' },
  save: { type: 'string' },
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

/** Runs the work to its end. A person at a terminal sees it move; a log gets no such noise. */
function watched<Progress, Result>(work: Work<Progress, Result>, tell: (progress: Progress) => string): Result {
  const show = (line: string): unknown => process.stderr.isTTY && process.stderr.write(`\r${line}\x1b[K`);
  for (let step = work.next(), shownAtMs = 0; ; step = work.next()) {
    if (step.done) {
      show('');
      return step.value;
    }
    if (performance.now() - shownAtMs < PROGRESS_EVERY_MS) continue;
    shownAtMs = performance.now();
    show(tell(step.value));
  }
}

function beginSearch({ title, experiment }: Subject, scope: SearchScope): Work<SearchReport> {
  try {
    return searchFaults(experiment, scope);
  } catch (error) {
    throw error instanceof SearchError ? new InputError(`${title}: ${refusalText(error.refusal)}`) : error;
  }
}

function searchProgress(report: SearchReport): string {
  const length = `length ${report.finishedFaults + 1} of ${report.scope.faults}, ${Math.floor(report.progress * 100)}%`;
  return `Searching: ${length}; ${totalSchedules(report)} schedules; ${report.findings.length} found`;
}

function resultOf(checks: readonly Checked[]): CheckResult {
  if (checks.some(({ report }) => report.findings.length > 0)) return 'found';
  return checks.every(({ report }) => report.status === 'complete') ? 'nothing-found' : 'unfinished';
}

export const checkCommand: Command = {
  usage:
    'FILE… [--faults N] [--outage-faults N] [--kinds LIST] [--harms LIST] [--limit N] [--no-fix] [--save DIR] ' +
    '[--variant NAME] [--json]',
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
    const { subjects, cluster } = readSubjects(files, values.variant);
    // Whatever is to be refused is refused before the first search takes its time.
    const searches = subjects.map((subject) => ({ subject, search: beginSearch(subject, scope) }));
    const { save: folder } = values;
    if (folder !== undefined) prepareFolder(folder);
    if (cluster && !values.json) console.log(`${importReport(cluster)}\n`);

    const checks = searches.map(({ subject, search }): Checked => {
      const report = watched(search, searchProgress);
      const saved = report.findings.map((one) => (folder === undefined ? null : saveFinding(folder, subject, one)));
      const fix =
        report.findings.length > 0 && !values['no-fix']
          ? watched(searchFix(subject.experiment, report), ({ candidates }) => `Trying settings: ${candidates} so far`)
          : null;
      const checked = { subject, report, fix, saved };
      if (!values.json) console.log(`${resultText(checked)}\n`);
      return checked;
    });
    const result = resultOf(checks);
    console.log(
      values.json ? JSON.stringify(checkData(result, checks, cluster), null, 2) : closingText(result, checks, cluster),
    );
    return STATUS_OF[result];
  },
};
