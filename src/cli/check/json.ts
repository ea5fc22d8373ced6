import {
  type Finding,
  type FixReport,
  type ImportedCluster,
  type SearchReport,
  writeExperiment,
} from '@offset-zero/sim';
import type { Checked } from './checked.ts';
import { importNoteText } from './import-text.ts';
import type { Verdict } from './verdict.ts';

/** The `--json` output. It is spelled out field by field, because its shape is a promise and the search's types are not. */

const CHECK_FORMAT = 1;

function findingData(finding: Finding, file: string | null = null): object {
  const { harm, topic, partition, replicas, producer, topics, faults, reasons, robust } = finding;
  const records = finding.records.map((id) => finding.values[id]);
  const experiment = writeExperiment(finding.experiment);
  return { harm, topic, partition, replicas, producer, topics, faults, reasons, robust, records, experiment, file };
}

function searchedData(report: SearchReport): object {
  const { scope, probes, schedules, finishedFaults, moments, unmerged, mergedStates, abandoned } = report;
  const { assumedProducer, unknownRacks, quorum } = report;
  return {
    scope,
    probes,
    schedules,
    finishedFaults,
    moments,
    unmerged,
    mergedStates,
    abandoned,
    assumedProducer,
    unknownRacks,
    quorum,
  };
}

function fixData({ status, fix, candidates, schedules, quorumNeed }: FixReport): object {
  const remaining = fix?.report.findings.map((finding) => findingData(finding)) ?? null;
  const { changes = [], prices = [], lowersMinimum = false, addsFlushes = false } = fix ?? {};
  return { status, candidates, schedules, changes, remaining, prices, lowersMinimum, addsFlushes, quorumNeed };
}

export function checkData(verdict: Verdict, checks: readonly Checked[], cluster: ImportedCluster | null): object {
  const { result, assumed, present, gaps, unused } = verdict;
  const acceptedOf = (item: Parameters<Verdict['accepted']['get']>[0]): object => ({
    accepted: verdict.accepted.get(item)?.map(({ reason }) => reason) ?? null,
  });
  return {
    format: CHECK_FORMAT,
    result,
    assumed,
    present: present.map((item) => ({ ...item, ...acceptedOf(item) })),
    gaps: gaps.map((item) => ({ ...item, message: importNoteText(item.note), ...acceptedOf(item) })),
    unusedAcceptances: unused.map(({ file, line }) => ({ file, line })),
    searches: checks.map(({ file, shape, report, fix, saved }) => ({
      file,
      shape,
      status: report.status,
      findings: report.findings.map((finding, index) => ({
        ...findingData(finding, saved[index]),
        ...acceptedOf(finding),
      })),
      fix: fix && fixData(fix),
      searched: searchedData(report),
    })),
    imported: cluster && { used: cluster.used, unmodelled: cluster.unmodelled, notes: cluster.notes },
  };
}
