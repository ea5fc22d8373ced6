import type { Check, Status } from '../../kafka/recordings.ts';

export type Verdict = Status | 'unreadable';

export interface Tally {
  runs: Record<Status, number>;
  allRuns: number;
  /** Runs that both sides made, and those of them that had terms. */
  compared: number;
  scaled: number;
  underChance: number;
  values: number;
  agreeingValues: number;
  /** Values that stand in for what chance decides. */
  properties: number;
  /** The median of the compared runs; null if there is none. */
  kafkaMs: number | null;
}

const WORST_FIRST: readonly Status[] = ['differs', 'stale', 'missing', 'unrunnable', 'agrees'];

const wasCompared = ({ status }: Check): boolean => status === 'agrees' || status === 'differs';

/** A file is only as checked as its least checked run. */
export function verdictOf(checks: readonly Check[]): Verdict {
  return WORST_FIRST.find((status) => checks.some((check) => check.status === status)) ?? 'unreadable';
}

export function tally(checks: readonly Check[]): Tally {
  const compared = checks.filter(wasCompared);
  const rows = compared.flatMap((check) => check.rows);
  const times = compared.flatMap(({ kafkaMs }) => kafkaMs ?? []).sort((a, b) => a - b);
  const runs: Tally['runs'] = { agrees: 0, differs: 0, stale: 0, missing: 0, unrunnable: 0 };
  for (const { status } of checks) runs[status]++;
  return {
    runs,
    allRuns: checks.length,
    compared: compared.length,
    scaled: compared.filter(({ terms }) => terms.scale).length,
    underChance: compared.filter(({ terms }) => terms.chance.length > 0).length,
    values: rows.length,
    agreeingValues: rows.filter(({ agrees }) => agrees).length,
    properties: rows.filter(({ chance }) => chance).length,
    kafkaMs: times[Math.floor(times.length / 2)] ?? null,
  };
}
