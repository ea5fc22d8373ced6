import type { LedgerEntry, Outcome, PartitionOutcome, Snapshot } from '@offset-zero/sim';

const MOST_RECORDS_SHOWN = 40;

/** JSON's quoting also keeps a record's control characters away from the terminal. */
const shown = (text: string | null): string => JSON.stringify(text);

function shortened(items: string[]): string[] {
  const hidden = items.length - MOST_RECORDS_SHOWN;
  return hidden > 0 ? [...items.slice(0, MOST_RECORDS_SHOWN), `… and ${hidden} more (see --json)`] : items;
}

function partitionLines(name: string, partition: PartitionOutcome): string[] {
  const { leader, leaderEpoch, isr, elr, highWatermark, logEndOffset } = partition;
  const offsets = leader === null ? '' : `, watermark ${highWatermark}, log end ${logEndOffset}`;
  return [
    `${name}: leader ${leader ?? 'none'} (epoch ${leaderEpoch}), ISR [${isr}], ELR [${elr}]${offsets}`,
    ...Object.values(partition.replicas).map(({ broker, records }) => {
      const cells = shortened(records.map(({ offset, value }) => `${offset}:${shown(value)}`));
      return `  broker ${broker}  ${cells.join(' ') || '(empty)'}`;
    }),
  ];
}

function ledgerLine({ key, value, topic, partition, result, error, fates }: LedgerEntry): string {
  const record = `${key === null ? '' : `${shown(key)} → `}${shown(value)}`;
  return `${record} to ${topic}-${partition}: ${result}${error ? ` (${error})` : ''}; ${fates.join(', ')}`;
}

function fatesLine(ledger: readonly LedgerEntry[]): string {
  const counts = new Map<string, number>();
  for (const { fates } of ledger) for (const fate of fates) counts.set(fate, (counts.get(fate) ?? 0) + 1);
  return `fates of all records: ${[...counts].map(([fate, count]) => `${count} ${fate}`).join(', ')}`;
}

function snapshotLines(title: string, { atMs, partitions, ledger, consumers, committed }: Snapshot): string[] {
  const lines = [
    ...Object.entries(partitions).flatMap(([name, partition]) => partitionLines(name, partition)),
    ...shortened(ledger.map(ledgerLine)),
    ...(ledger.length > MOST_RECORDS_SHOWN ? [fatesLine(ledger)] : []),
    ...Object.entries(consumers).map(([name, { read, assigned, error }]) => {
      const values = shortened(read.map(({ value }) => shown(value))).join(' ') || 'nothing';
      return `consumer ${name} on [${assigned}] read ${values}${error ? ` and got ${error}` : ''}`;
    }),
    ...Object.entries(committed).flatMap(([group, offsets]) =>
      Object.entries(offsets).map(([name, offset]) => `group ${group} committed ${offset} on ${name}`),
    ),
  ];
  return [`${title}, at ${atMs / 1000} s`, ...lines.map((line) => `  ${line}`)];
}

export function outcomeText(outcome: Outcome): string {
  const marks = Object.entries(outcome.marks).map(([name, mark]) => snapshotLines(`Mark ${name}`, mark));
  return [...marks, snapshotLines('End', outcome)].map((lines) => lines.join('\n')).join('\n\n');
}
