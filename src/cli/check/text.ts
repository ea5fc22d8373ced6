import {
  type Assumption,
  type Availability,
  type BrokerSpec,
  type Fault,
  type Finding,
  type FixReport,
  type Harm,
  isOfCommits,
  isOfQuorum,
  MOMENTS,
  type Moment,
  NEVER,
  type Price,
  type QuorumNeed,
  type Reason,
  remediesOf,
  SEARCH_LIMITS,
  type SearchRefusal,
  type SearchReport,
  stepData,
  totalSchedules,
  writeDuration,
} from '@offset-zero/sim';
import { stringify } from 'yaml';
import { counted, whole } from '../../i18n/english/numbers.ts';
import type { Checked } from './checked.ts';
import { assumptionsText, shapeText } from './import-text.ts';

const HARM_NAMES: Record<Harm, string> = {
  loss: 'loss',
  duplicate: 'duplicates',
  reorder: 'reordering',
  outage: 'failing writes',
};

export const harmName = (finding: Finding): string =>
  isOfCommits(finding)
    ? 'failing commits'
    : finding.isOfTransactions
      ? 'failing transactions'
      : HARM_NAMES[finding.harm];

const HARM_DONE: Record<Harm, string> = {
  loss: 'an acknowledged record is lost',
  duplicate: 'a record is written twice',
  reorder: 'records of one key are reordered',
  outage: 'writes still fail when failover has had its time',
};

const REASONS: Record<Reason, string> = {
  'never-confirmed': 'Under acks=0 a send succeeds before any broker has the record.',
  'leader-alone': 'Under acks=1 the leader answered while it had the only copy.',
  'isr-of-one': 'The ISR was the leader alone, so acks=all waited for one copy.',
  'shared-rack': 'Several copies share a rack, and failed with it.',
  'page-cache': 'The record was still in the page cache when the power went.',
  'disk-lost': 'A disk that held the record was lost.',
  'unclean-election': 'An unclean election chose a replica from outside the ISR.',
  'last-known-leader': 'No replica could be trusted, so the last known leader was elected, with less than it once had.',
  'last-in-isr':
    'Without eligible leader replicas, the last member of the ISR was elected again, with less than it once had.',
  'elr-would-prevent':
    'With eligible.leader.replicas.version=1 (Kafka 4.0 or later), the same search finds no such loss.',
  'retry-appended':
    'The producer got no answer and sent the batch again; nothing told the broker that it was a repeat.',
  'retry-overtaken': 'A batch failed, and a later one was appended before its retry.',
  'not-idempotent': 'Idempotence, which prevents this, is off. It works only under acks=all.',
  'below-minimum': 'The ISR is smaller than min.insync.replicas, so the leader refuses acks=all.',
  'no-leader': 'No replica that may be elected is running.',
  'not-answered': "The producer's settings let a write fail although the partition has a leader.",
  'no-quorum':
    'The brokers are left with no controller quorum, so no leader is elected and no failed replica leaves the ISR.',
  'voter-struck': 'The fault also strikes a voter. With a controller outside it, writes would go on.',
  'steady-controller':
    "This run has a controller that never fails. With the cluster's own voters, these same steps go otherwise.",
};

const MOMENT_NAMES: Record<Moment, string> = {
  appended: 'as the leader appends',
  replicated: 'as a follower copies',
  answered: 'as a write is answered',
  together: 'together with a fault',
  unnoticed: 'before a fault is noticed',
  noticed: 'after it is noticed',
  written: 'after a write',
  recovered: 'after a restart or a heal',
};

const MOST_NAMED = 5;

export const indented = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);

export function some(names: readonly string[]): string {
  const more = names.length - MOST_NAMED;
  return names.slice(0, MOST_NAMED).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

function faultText(fault: Fault): string {
  switch (fault.on) {
    case 'broker':
      return `${fault.kind} broker ${fault.broker}`;
    case 'controller':
      return `${fault.kind} controller ${fault.controller}`;
    case 'rack':
      return `${fault.kind} rack ${JSON.stringify(fault.rack)}`;
    case 'link':
      return `cut link ${fault.link.join('-')}`;
    case 'links':
      return `cut leader ${fault.broker} from its followers`;
    case 'producer':
      return `drop a response to ${fault.producer}`;
  }
}

export function headline(finding: Finding): string {
  const { harm, faults, unconfirmed } = finding;
  const after = `after ${counted(faults.length, 'fault')}`;
  if (isOfQuorum(finding)) return `writes fail for want of a controller ${after}`;
  if (finding.isOfTransactions) return `a producer can't begin transactions ${after}`;
  if (isOfCommits(finding)) return `a consumer group can't commit ${after}`;
  const what = unconfirmed ? 'a record reported as sent is lost' : HARM_DONE[harm];
  if (faults.length === 0) return harm === 'outage' ? 'writes fail with no fault' : `${what} with no fault`;
  return `${what} ${after}`;
}

function findingLines(finding: Finding, file: string | null, partition: number): string[] {
  const { topic, topics, replicas, producer, faults, experiment } = finding;
  const flow = (data: unknown): string =>
    stringify(data, { collectionStyle: 'flow', lineWidth: 0 }).trim().slice(2, -2);
  const schedule = [
    ...experiment.steps.map((step) => flow(stepData(step))),
    ...experiment.actions.map(({ atMs, step }) => `at ${writeDuration(atMs)}, ${flow(stepData(step))}`),
  ];
  const coordinated = isOfCommits(finding)
    ? `the group "${producer}"`
    : finding.isOfTransactions && `the transactions of ${producer}`;
  const writer = coordinated ? `whose leader coordinates ${coordinated}` : `written by ${producer}`;
  const alike = topics.length > 1 ? `; alike in ${some(topics.slice(1))}` : '';
  return [
    `FOUND: ${headline(finding)}`,
    ...indented([
      `Where:   ${topic}-${partition} on ${replicas.length > 1 ? 'brokers' : 'broker'} ${replicas.join(', ')}, ${writer}${alike}`,
      ...(faults.length > 0 ? [`Faults:  ${faults.map(faultText).join('; ')}`] : []),
      ...(coordinated ? [] : [`Records: ${some(finding.records.map((id) => finding.values[id] ?? ''))}`]),
      ...finding.reasons.map((reason, index) => `${index === 0 ? 'Why:' : '    '}     ${REASONS[reason]}`),
      ...(coordinated
        ? []
        : [
            `Timing:  ${finding.robust ? 'holds under other seeds, latencies and waits' : 'narrow; a small shift can hide it'}`,
          ]),
      ...schedule.map((line, index) => `${index === 0 ? 'Steps:' : '      '}   ${line}`),
      ...(file === null ? [] : [`Saved:   ${file}`]),
    ]),
  ];
}

function priceLines({ topics, producer, before, after }: Price): string[] {
  const row = (label: string, read: (availability: Availability) => string): string =>
    `${label.padEnd(50)}${read(before)} -> ${read(after)}`;
  const known = before.stopping.map(faultText);
  const added = after.stopping.filter((fault) => !known.includes(faultText(fault)));
  const isOfLinks = added.length > 0 && added.every(({ on }) => on === 'links');
  return [
    `Price for ${producer} writing to ${some(topics)}:`,
    ...indented([
      row('brokers that may crash while writes go on', ({ brokerFailures }) => `${brokerFailures}`),
      row('single faults that stop writes', ({ stopping, faults }) => `${stopping.length} of ${faults}`),
      row('single faults that delay a write by 1 s or more', ({ pausing, faults }) => `${pausing} of ${faults}`),
      row("a healthy write, in the model's time", ({ latencyMs }) =>
        latencyMs === null ? 'fails' : `${latencyMs} ms`,
      ),
      ...(added.length > 0 ? [`now stopped by: ${some(added.map(faultText))}`] : []),
      ...(isOfLinks
        ? ['(that is several cut links, so the search does not count it as writes stopped by one fault)']
        : []),
    ]),
  ];
}

function needText({ of, count }: QuorumNeed): string {
  if (of === 'nodes') return `The quorum needs ${count} voters, each on a node of its own.`;
  return count === 3
    ? 'No zone may hold half of the voters, and that takes a third zone.'
    : `The voters need ${count} zones for a majority to outlast these faults.`;
}

function fixLines({ status, fix, candidates, quorumNeed }: FixReport, brokers: readonly BrokerSpec[]): string[] {
  const tried = `${counted(candidates, 'set')} of changes tried${status === 'stopped' ? '; the work limit cut this short' : ''}`;
  const advice = quorumNeed && needText(quorumNeed);
  if (!fix && advice && candidates === 0) return [`NO FIX among the settings. ${advice}`];
  if (!fix) return [`NO FIX among the settings (${tried}). ${advice ?? 'More brokers or racks may help.'}`];
  const { changes, report, prices } = fix;
  const valueText = (value: unknown): string => (value === NEVER ? 'unset' : `${value}`);
  const changeText = (change: (typeof changes)[number]): string => {
    const words = remediesOf(change, brokers).flatMap(({ kind, from, to }) =>
      kind === 'setting' ? [] : `${kind === 'factor' ? 'replication factor' : 'racks'} ${from} -> ${to}`,
    );
    return `${change.address}: ${valueText(change.from)} -> ${valueText(change.to)}${words.length > 0 ? ` (${words.join(', ')})` : ''}`;
  };
  const isWhole = report.findings.length === 0 && report.status === 'complete';
  return [
    `${isWhole ? 'FIX' : 'PARTIAL FIX'} (${tried}):`,
    ...indented([
      ...changes.map(changeText),
      ...(isWhole ? [`The same search then finds nothing in ${counted(totalSchedules(report), 'schedule')}.`] : []),
      ...report.findings.map(
        (one) => `Still: ${headline(one)} (${one.topic}: ${one.faults.map(faultText).join('; ')}).`,
      ),
      ...(report.findings.length > 0 ? [advice ?? 'More brokers or racks may help with that.'] : []),
      ...(fix.addsFlushes
        ? [
            'A flush is free in the model, so the price omits it. A real broker will fsync every append, and be much slower.',
          ]
        : []),
      ...(fix.lowersMinimum
        ? ['A lower minimum acknowledges fewer copies: with more faults it may lose records.']
        : []),
      ...prices.flatMap(priceLines),
    ]),
  ];
}

function searchedLines(report: SearchReport): string[] {
  const { scope, probes, schedules, moments, findings } = report;
  const harms = scope.harms.map((harm) =>
    harm === 'outage' ? `failing writes (up to ${counted(scope.outageFaults, 'fault')})` : HARM_NAMES[harm],
  );
  const byLength = schedules.map((count, faults) => `${whole(count)} with ${faults}`).join(', ');
  const pairs = probes.reduce((sum, { standsFor }) => sum + standsFor, 0);
  const ending =
    report.abandoned > 0
      ? `${counted(report.abandoned, 'run')} took too many events to finish`
      : `${totalSchedules(report) < scope.schedules ? 'an interruption' : `the limit of ${counted(scope.schedules, 'schedule')}`} ended it among those of length ${report.finishedFaults + 1}`;
  return [
    `Searched: up to ${counted(scope.faults, 'fault')} of ${scope.kinds.join(', ')}`,
    ...indented([
      `for ${harms.join(', ')}${findings.length > 0 ? '; each only until it was found' : ''}`,
      `on ${counted(probes.length, 'shape')} of partition and producer${pairs > probes.length ? `, standing for ${pairs}` : ''}`,
      `at moments: ${MOMENTS.flatMap((name) => (moments[name] ? `${whole(moments[name])} ${MOMENT_NAMES[name]}` : [])).join(', ') || 'none'}`,
      `${counted(totalSchedules(report), 'schedule')} by number of faults: ${byLength}; ${counted(report.mergedStates, report.unmerged ? 'equal state' : 'like state')} merged`,
      ...(report.unmerged && report.status === 'complete'
        ? ["exact: every such schedule was run, at the timers' phases that this seed gives"]
        : []),
      ...(probes.some(isOfCommits) ? ['in __consumer_offsets, only for commits that fail, and not for lost ones'] : []),
      ...(probes.some((probe) => probe.isOfTransactions)
        ? ['in __transaction_state, only for transactions that cannot begin']
        : []),
      ...(report.quorum
        ? [`with faults of the voters ${report.quorum.voters.join(', ')}, only for failing writes`]
        : []),
      ...(report.assumedProducer ? ["with a producer of the Java client's defaults, as the file has none"] : []),
      ...(report.unknownRacks ? ['taking a broker with no known rack to fail alone'] : []),
      ...(report.status === 'complete' ? [] : [`UNFINISHED: ${ending}`]),
    ]),
  ];
}

export function titleOf({ file, shape }: Checked): string {
  return shape ? shapeText(shape) : `${file}`;
}

export function resultText(checked: Checked, assumed: readonly Assumption[]): string {
  const { shape, report, fix, saved } = checked;
  // An imported shape's experiment numbers its one partition 0.
  const listed = shape?.examples[0]?.partition;
  const assuming = assumed.length > 0 ? `, assuming ${assumptionsText(assumed)}` : '';
  const parts = [
    ...report.findings.map((finding, index) =>
      findingLines(finding, saved[index] ?? null, listed ?? finding.partition),
    ),
    ...(fix ? [fixLines(fix, checked.experiment.brokers)] : []),
    ...(report.findings.length === 0
      ? [
          [
            `NOTHING FOUND in ${counted(totalSchedules(report), 'schedule')}${report.status === 'complete' ? '' : ' so far'}${assuming}`,
          ],
        ]
      : []),
    searchedLines(report),
  ];
  return `${titleOf(checked)}\n\n${parts.map((lines) => indented(lines).join('\n')).join('\n\n')}`;
}

export function refusalText(refusal: SearchRefusal): string {
  if (refusal.code !== 'over-limit')
    return refusal.code === 'no-topics' ? 'it has no topic' : 'there is nothing to search';
  const things = {
    replicas: 'copies of one partition',
    probes: 'shapes of partition and producer',
    faults: 'faults',
    schedules: 'schedules',
  };
  return `${refusal.found} ${things[refusal.limit]} are past the search's limit of ${SEARCH_LIMITS[refusal.limit]}`;
}
