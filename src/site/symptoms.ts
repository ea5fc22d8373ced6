import type { ClusterView, Snapshot } from '@offset-zero/sim';

/** What tools and applications would print of a run. Like their real output, it is the same in every language. */

const METRICS = {
  offline: 'OfflinePartitionsCount',
  underMinIsr: 'UnderMinIsrPartitionCount',
  underReplicated: 'UnderReplicatedPartitions',
} as const;

export function alertLines({ health }: Snapshot): string[] {
  return Object.entries(METRICS).flatMap(([field, metric]) => {
    const { length } = health[field as keyof typeof METRICS];
    return length > 0 ? `${metric} = ${length}` : [];
  });
}

export function producerLines({ sends, ledger }: Snapshot): string[] {
  return sends.flatMap(({ value, result, partition, offset, error, attempts }, index) => {
    const errors = attempts.flatMap((attempt) => attempt.error ?? []);
    const warnings = [...new Set(errors)].map(
      (name) => `WARN  ${value}: ${name} ×${errors.filter((other) => other === name).length}`,
    );
    if (result === 'failed') return [...warnings, `ERROR ${value}: ${error}`];
    return result === 'acked'
      ? [...warnings, `INFO  ${value}: OK ${ledger[index]?.topic}-${partition}@${offset}`]
      : warnings;
  });
}

export function logLines({ partitions }: Snapshot): string[] {
  return Object.entries(partitions).flatMap(([id, { records }]) =>
    (records ?? []).map(({ offset, value }) => `${id}@${offset} ${value}`),
  );
}

export function consumerLines({ consumers }: ClusterView, snapshot: Snapshot): string[] {
  return consumers.flatMap(({ name, topic }) => {
    const { read = [], error } = snapshot.consumers[name] ?? {};
    const lines = read.map(({ partition, offset, value }) => `${topic}-${partition}@${offset} ${value}`);
    if (error) lines.push(`ERROR ${error}`);
    return consumers.length > 1 ? lines.map((line) => `[${name}] ${line}`) : lines;
  });
}

/** Some columns of `kafka-consumer-groups.sh --describe`, whose LOG-END-OFFSET is really the high watermark. */
export function groupLines({ groups }: ClusterView, { partitions }: Snapshot): string[] {
  const head = ['PARTITION', 'CURRENT-OFFSET', 'LOG-END-OFFSET', 'LAG'];
  const rows = groups.flatMap(({ committed }) =>
    committed.map(({ partition, offset, lag }) => [
      partition.slice(partition.lastIndexOf('-') + 1),
      offset,
      partitions[partition]?.highWatermark ?? '-',
      lag ?? '-',
    ]),
  );
  return [head, ...rows].map((row) =>
    row.map((cell, column) => String(cell).padEnd(head[column]?.length ?? 0)).join(' '),
  );
}
