import type { ClusterView } from '../../engine/observe/view-types.ts';

export interface DiskUse {
  broker: number;
  /** Of its segment files. */
  bytes: number;
  /** The part of them that is records' values. */
  valueBytes: number;
}

const sum = (numbers: readonly number[]): number => numbers.reduce((total, one) => total + one, 0);

export function diskUse({ brokers, partitions }: ClusterView): DiskUse[] {
  const replicas = partitions.flatMap((partition) => partition.replicas);
  return brokers.map(({ id }) => {
    const segments = replicas.filter(({ broker }) => broker === id).flatMap((replica) => replica.segments);
    const entries = segments.flatMap(({ batches }) => batches.flatMap((batch) => batch.entries));
    return {
      broker: id,
      bytes: sum(segments.map(({ bytes }) => bytes)),
      valueBytes: sum(entries.map(({ record }) => Math.max(0, record.valueBytes))),
    };
  });
}
