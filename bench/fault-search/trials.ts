// One measurement of the fault search, named on the command line. It prints JSON.
import { readFileSync } from 'node:fs';
import {
  type Experiment,
  finish,
  type Harm,
  parseExperiment,
  type SearchOptions,
  searchFaults,
  searchFix,
  totalSchedules,
} from '@offset-zero/sim';

export interface Timed {
  ms: number;
  cpuMs: number;
}

function timed<Result extends object>(work: () => Result): Result & Timed {
  const [startMs, cpu] = [performance.now(), process.cpuUsage()];
  const result = work();
  const { user, system } = process.cpuUsage(cpu);
  return { ...result, ms: performance.now() - startMs, cpuMs: (user + system) / 1000 };
}

function search(setup: Experiment, options: SearchOptions): { schedules: number; long: number; merged: number } {
  const report = finish(searchFaults(setup, { faults: 2 }, options));
  const long = Object.entries(report.records).reduce((sum, [records, count]) => sum + (+records >= 10 ? count : 0), 0);
  return { schedules: totalSchedules(report), long, merged: report.mergedStates };
}

const TRIALS = {
  /** Only schedules of two faults come to ten records. */
  everySchedule: (setup: Experiment) => timed(() => search(setup, { unmerged: true })),
  wholeSearch: (setup: Experiment) => timed(() => search(setup, {})),
  /** Until a finding of this harm has been shrunk, in a search for every harm with every kind of fault. */
  finding: (setup: Experiment, harm: string, faults: string) =>
    timed(() => {
      for (const report of searchFaults(setup, { faults: Number(faults) })) {
        const found = report.findings.find((finding) => finding.harm === (harm as Harm) && finding.robust);
        if (found) return { faults: found.faults.length, reasons: found.reasons.join(', ') };
      }
      throw new Error(`No ${harm} was found.`);
    }),
  fix: (setup: Experiment) => {
    const report = finish(searchFaults(setup));
    return timed(() => ({ candidates: finish(searchFix(setup, report)).candidates }));
  },
};

export type Trials = typeof TRIALS;

const [name, file = '', harm = '', faults = ''] = process.argv.slice(2);
console.log(JSON.stringify(TRIALS[name as keyof Trials](parseExperiment(readFileSync(file, 'utf8')), harm, faults)));
