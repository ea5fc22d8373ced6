/** The end of a check's text: what is wrong now, what was accepted, and the verdict with what it assumes. */

import type { PresentFinding } from '@offset-zero/sim';
import { stringify } from 'yaml';
import { counted } from '../../i18n/english/numbers.ts';
import type { Checked } from './checked.ts';
import { assumptionsText, importNoteText } from './import-text.ts';
import { harmName, indented, some, titleOf } from './text.ts';
import type { Result, Verdict } from './verdict.ts';

const STATES: Record<PresentFinding['state'], string> = {
  offline: 'no leader, so nothing can be written or read',
  'under-minimum': 'fewer replicas in sync than min.insync.replicas, so acks=all writes fail',
};

function presentText({ state, topic, partitions, file, line }: PresentFinding): string {
  return `${file}:${line}: ${some(partitions.map((index) => `${topic}-${index}`))} ${partitions.length > 1 ? 'have' : 'has'} ${STATES[state]}`;
}

function acceptedLines({ accepted, unused }: Verdict): string[] {
  const lines = [...accepted].flatMap(([item, entries]) => {
    const what =
      'gap' in item
        ? item.gap
        : 'state' in item
          ? item.state
          : `${harmName(item)} after ${counted(item.faults.length, 'fault')}`;
    return entries.map(
      (entry) =>
        `${entry.file}:${entry.line}: ${what}${'topic' in entry ? ` in ${some(entry.topic)}` : ''}: ${entry.reason}`,
    );
  });
  return [
    ...(lines.length > 0 ? ['Accepted:', ...indented([...new Set(lines)])] : []),
    ...unused.map(({ file, line }) => `${file}:${line}: this entry accepts nothing that was found`),
  ];
}

/** The entries that would accept what is open. They are refused until each has its reason. */
function proposalLines({ openTopics, present, gaps, accepted }: Verdict): string[] {
  const entries = [
    ...[...openTopics].map(([{ harm, faults, producer }, topic]) => ({ topic, harm, faults: faults.length, producer })),
    ...present.filter((item) => !accepted.has(item)).map(({ topic, state }) => ({ topic, state })),
    ...gaps.filter((item) => !accepted.has(item)).map(({ gap }) => ({ gap })),
  ];
  const lines = entries.map(
    (entry) => `- ${stringify({ ...entry, reason: '' }, { collectionStyle: 'flow', lineWidth: 0 }).trim()}`,
  );
  return lines.length > 0 ? ['Not accepted. To accept one, add its line with a reason:', ...indented(lines)] : [];
}

export function closingText(verdict: Verdict, checks: readonly Checked[], isAccepting: boolean): string {
  const { result, accepted, openTopics, assumed } = verdict;
  const present = verdict.present.filter((item) => !accepted.has(item));
  const gaps = verdict.gaps.filter((item) => !accepted.has(item));
  // A long report has scrolled away by now.
  const recap = checks.flatMap((checked) => {
    const harms = checked.report.findings
      .filter((finding) => openTopics.has(finding))
      .map((finding) => `${harmName(finding)} after ${counted(finding.faults.length, 'fault')}`);
    return harms.length > 0 && checks.length > 1 ? [titleOf(checked), `  ${[...new Set(harms)].join(', ')}`] : [];
  });
  const assuming = assumed.length > 0 ? `, assuming ${assumptionsText(assumed)}` : '';
  const isCut = verdict.unreached > 0 || checks.some(({ report }) => report.status !== 'complete');
  const nothing = accepted.size > 0 ? 'Nothing new found' : 'Nothing found';
  const clear = `${nothing} in these schedules${assuming}. More faults, other timing or what the model lacks may still do harm.`;
  const weakness = gaps.every(({ gap }) => gap === 'no-elr')
    ? 'the cluster may lack eligible leader replicas'
    : gaps.every(({ gap }) => gap === 'controller-quorum')
      ? 'one fault can take the controller quorum down'
      : 'the files show a weak point that the search does not cover';
  const verdicts: Record<Result, string> = {
    found: `${counted(openTopics.size + present.length, isAccepting ? 'new finding' : 'finding')}${assuming}${recap.length > 0 ? ':' : '.'}`,
    unfinished: `${nothing} so far${assuming}. ${isCut ? 'The search did not finish.' : `That is no all-clear: ${weakness}.`}`,
    accepted: clear,
    'nothing-found': clear,
  };
  const unsearched = [
    ...(verdict.unreached > 0 ? [`${counted(verdict.unreached, 'further shape')} of partition`] : []),
    checks.some(({ report }) => report.quorum)
      ? 'harm to records while voters fail'
      : 'failures of the controller quorum',
    'what consumers read',
    ...(verdict.skipsInternal ? ["Kafka's own topics that are not named above"] : []),
  ];
  const parts = [
    present.length > 0 ? ['FOUND: partitions are failing now', ...indented(present.map(presentText))] : [],
    acceptedLines(verdict),
    isAccepting ? proposalLines(verdict) : [],
    [
      verdicts[result],
      ...indented(recap),
      ...gaps.map(
        ({ gap, note }) => `Not ${gap === 'no-elr' ? 'known' : 'covered'} (${gap}): ${importNoteText(note)}.`,
      ),
      `Not searched: ${unsearched.join(', ')}.`,
    ],
  ];
  return parts.flatMap((lines) => (lines.length > 0 ? [lines.join('\n')] : [])).join('\n\n');
}
