import {
  type CheckInput,
  type Finding,
  type FixReport,
  HARMS,
  type PresentFinding,
  type TopicRow as Row,
  type SubjectCheck,
  searchedMembers,
  topicRows,
} from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { useMessages } from '../../i18n/context.ts';
import { faultSearchMessages } from '../../i18n/fault-search/index.ts';
import { Button } from '../kit/Button.tsx';
import { Icon } from '../kit/Icon.tsx';
import { FindingCard } from './FindingCard.tsx';
import { FixCard } from './FixCard.tsx';
import { Remedies } from './Remedies.tsx';
import { Searched } from './Searched.tsx';
import { TopicRow } from './TopicRow.tsx';
import './topic-table.css';

export interface TopicTableProps {
  input: CheckInput;
  searches: readonly SubjectCheck[];
  present: readonly PresentFinding[];
  /** How many of them have come to their end. */
  finished: number;
  isBusy: boolean;
  /** The user's own branch, and the searches whose fixes have been made in it. */
  letter: string;
  applied: readonly number[];
  onPlay(search: SubjectCheck, finding: Finding): void;
  onCompare(search: SubjectCheck): void;
  /** Null while that branch is not as it was searched. */
  onApply: ((search: SubjectCheck, index: number) => void) | null;
}

/** Lowest for what the fewest faults harm, and among those for the gravest harm. */
function sturdiness({ report }: SubjectCheck): number {
  const ranks = report.findings.map(({ faults, harm }) => faults.length * HARMS.length + HARMS.indexOf(harm));
  return Math.min(Number.MAX_SAFE_INTEGER, ...ranks);
}

/** Topic by topic: what one fault does, what two do, and the fix. */
export function TopicTable(props: TopicTableProps): JSX.Element {
  const { table } = useMessages(faultSearchMessages);
  const { input, searches, isBusy } = props;
  const members = useMemo(() => ('cluster' in input ? searchedMembers(input.cluster) : []), [input]);
  const groups = searches.map((search, index) => ({ search, index }));
  const { faults = 0, outageFaults = 0, harms } = searches[0]?.report.scope ?? {};
  // Rows that changed places during the search would move under the finger.
  if (!isBusy) groups.sort((a, b) => sturdiness(a.search) - sturdiness(b.search));
  return (
    <>
      <table class="oz-hunt-table" aria-label={table.title}>
        <thead>
          <tr>
            <th scope="col">{table.topic}</th>
            {Array.from({ length: faults }, (_, index) => (
              <th key={index} scope="col">
                {table.faults(index + 1)}
              </th>
            ))}
            <th scope="col">{table.fix}</th>
          </tr>
        </thead>
        {groups.map(({ search, index }) => (
          <Group key={index} {...props} index={index} search={search} rows={topicRows(search, members)} />
        ))}
      </table>
      {harms?.includes('outage') && outageFaults < faults && (
        <p class="oz-hunt-note">{table.outageUpTo(outageFaults)}</p>
      )}
    </>
  );
}

interface GroupProps extends TopicTableProps {
  index: number;
  search: SubjectCheck;
  rows: Row[];
}

/** The rows of one search, and what can be done with its fix. */
function Group({
  index,
  search,
  rows,
  present,
  finished,
  isBusy,
  letter,
  applied,
  onPlay,
  onCompare,
  onApply,
}: GroupProps): JSX.Element {
  const messages = useMessages(faultSearchMessages);
  const { report, shape, experiment } = search;
  const isOver = index < finished;
  const fix = isOver ? search.fix : null;
  const [choice, setOpen] = useState<boolean>();
  // An experiment has the one search, whose story is the answer. A cluster's would push the other topics off the screen.
  const isOpen = choice ?? shape === null;
  const isApplied = applied.includes(index);
  const canApply = onApply !== null && !isApplied;
  return (
    <tbody>
      {rows.map((row) => (
        <TopicRow
          key={row.topics[0]}
          row={row}
          shape={shape}
          failing={[...new Set(present.map(({ topic }) => topic))].filter((topic) => row.topics.includes(topic))}
          isSearching={isBusy && !isOver}
          namesProducers={experiment.producers.length > 1}
          onPlay={(finding) => onPlay(search, finding)}
        >
          <FixCell row={row} fix={fix} isBusy={isBusy} />
        </TopicRow>
      ))}
      <tr class="oz-hunt-more">
        <td colSpan={report.scope.faults + 2}>
          <div class="oz-hunt-deeds">
            {fix?.fix && (
              <>
                <Button data-do="compare-fix" onClick={() => onCompare(search)}>
                  <Icon name="play" />
                  {messages.fix.compare}
                </Button>
                <Button
                  isPrimary={canApply}
                  data-do="apply-fix"
                  isOff={!canApply}
                  onClick={() => onApply?.(search, index)}
                >
                  <Icon name="check" />
                  {isApplied ? messages.fix.applied(letter) : messages.fix.apply(letter)}
                </Button>
              </>
            )}
            <button
              type="button"
              class="oz-hunt-toggle"
              data-do="details"
              aria-expanded={isOpen}
              onClick={() => setOpen(!isOpen)}
            >
              {messages.table.details}
            </button>
          </div>
          {isOpen && (
            <div class="oz-hunt-details">
              {report.findings.length > 0 && (
                <div class="oz-hunt-findings">
                  {report.findings.map((finding) => (
                    <FindingCard
                      key={`${finding.harm} ${finding.topic} ${finding.partition} ${finding.producer} ${finding.reasons}`}
                      finding={finding}
                      listed={shape?.examples[0]?.partition}
                      onPlay={() => onPlay(search, finding)}
                    />
                  ))}
                </div>
              )}
              {fix && <FixCard report={fix} brokers={experiment.brokers} />}
              {(isOver || !isBusy) && <Searched report={report} isOpen={report.findings.length === 0} />}
            </div>
          )}
        </td>
      </tr>
    </tbody>
  );
}

function FixCell({ row, fix, isBusy }: { row: Row; fix: FixReport | null; isBusy: boolean }): JSX.Element | null {
  const { table, harms, faultCount, quorum, fix: messages } = useMessages(faultSearchMessages);
  const note = (text: string): JSX.Element => <span class="oz-hunt-note">{text}</span>;
  const changes = (name: string): boolean => row.remedies.some((one) => 'name' in one && one.name === name);
  const left = new Set(row.remaining.map(({ harm, faults }) => `${harms[harm]} (${faultCount(faults.length)})`));
  const remains = left.size > 0 && <span class="oz-hunt-remaining">{table.remains([...left])}</span>;
  // The fix of another topic may change a producer that writes here too.
  if (row.effects.every(({ findings }) => findings.length === 0)) return remains || null;
  if (!fix) return note(isBusy ? table.searching : table.unsearched);
  const need = fix.quorumNeed && <span class="oz-hunt-remaining">{quorum.need(fix.quorumNeed)}</span>;
  if (row.remedies.length === 0) return need ?? note(fix.status === 'stopped' ? messages.cutShort : messages.none);
  return (
    <>
      <Remedies remedies={row.remedies} />
      {remains}
      {need}
      {fix.status === 'stopped' && note(messages.cutShort)}
      {fix.fix?.lowersMinimum && changes('min.insync.replicas') && (
        <span class="oz-hunt-remaining">{messages.lowersMinimum}</span>
      )}
      {changes('flush.messages') && <span class="oz-hunt-remaining">{table.flushes}</span>}
    </>
  );
}
