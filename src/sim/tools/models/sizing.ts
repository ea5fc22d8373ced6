import { SETTINGS } from '../../engine/experiment/settings.ts';
import { BATCH_HEADER_BYTES, createRecord, type RecordData, recordBytes } from '../../engine/log/record-format.ts';

/** A steady, uncompressed stream, spread evenly over a topic with Kafka's default settings. */
export interface Workload {
  recordsPerSecond: number;
  /** Its key, value and headers together. */
  recordBytes: number;
  retentionMs: number;
  copies: number;
  brokers: number;
  /** How many records one consumer processes in a second. */
  consumerRate: number;
}

export interface Span {
  least: number;
  most: number;
}

export interface Sizing {
  /** In a log: in full batches, and alone in its batch. */
  bytesPerRecord: Span;
  partitions: Span;
  /** What sets the least count. */
  bottleneck: 'consumer' | 'bytes';
  /** The count in that range for which the disks are worked out. */
  chosenPartitions: number;
  /** On the fullest broker: in full batches with nothing past its retention, and at the worst. */
  brokerBytes: Span;
  /** Holds `brokerBytes.most` with room to spare. */
  diskBytes: number;
}

/** Rules of thumb, which no run can check, and the defaults that the figures rest on. */
export const SIZING_ASSUMPTIONS = {
  partitionBytesPerSecond: 10 * 2 ** 20,
  partitionHeadroom: 3,
  diskFill: 0.7,
  batchBytes: SETTINGS.producer['batch.size'].default,
  segmentBytes: SETTINGS.topic['segment.bytes'].default,
} as const;

function bytesInFullBatch(record: RecordData): number {
  let bytes = BATCH_HEADER_BYTES + recordBytes(record, 0, 0);
  let count = 1;
  while (bytes + recordBytes(record, count, 0) <= SIZING_ASSUMPTIONS.batchBytes)
    bytes += recordBytes(record, count++, 0);
  return bytes / count;
}

/** Each partition starts on the next broker, so those left over from whole rounds overlap. */
function replicasOnFullest(partitions: number, { copies, brokers }: Workload): number {
  return Math.floor(partitions / brokers) * copies + Math.min(partitions % brokers, copies);
}

/** The first count from half as many again as the least that loads the brokers most evenly. */
function choosePartitions({ least, most }: Span, workload: Workload): number {
  const first = Math.ceil(least * 1.5);
  const share = (count: number): number => replicasOnFullest(count, workload) / count;
  let best = first;
  for (let count = first; count <= Math.min(most, first + workload.brokers); count++)
    if (share(count) < share(best)) best = count;
  return best;
}

/** A record stays until the newest of its segment has expired and the broker has looked. */
function peakBytes(bytesPerMs: number, retentionMs: number): number {
  const segment = Math.min(SIZING_ASSUMPTIONS.segmentBytes, bytesPerMs * SETTINGS.topic['segment.ms'].default);
  return segment + bytesPerMs * (retentionMs + SETTINGS.broker['log.retention.check.interval.ms'].default);
}

/** Null if there are more copies than brokers, which Kafka refuses. */
export function sizeTopic(workload: Workload): Sizing | null {
  const { recordsPerSecond, retentionMs, copies, brokers, consumerRate } = workload;
  const { partitionBytesPerSecond, partitionHeadroom, diskFill } = SIZING_ASSUMPTIONS;
  if (copies > brokers) return null;
  const record = createRecord(
    { id: 0, key: null, value: '', headers: {}, createdAtMs: 0 },
    Math.ceil(workload.recordBytes),
  );
  const bytesPerRecord = { least: bytesInFullBatch(record), most: BATCH_HEADER_BYTES + recordBytes(record, 0, 0) };
  const forConsumers = Math.ceil(recordsPerSecond / consumerRate);
  const forBytes = Math.ceil((recordsPerSecond * bytesPerRecord.most) / partitionBytesPerSecond);
  const least = Math.max(forConsumers, forBytes);
  const partitions = { least, most: least * partitionHeadroom };
  const chosenPartitions = choosePartitions(partitions, workload);
  const replicas = replicasOnFullest(chosenPartitions, workload);
  const recordsPerMs = recordsPerSecond / 1000 / chosenPartitions;
  const brokerBytes = {
    least: replicas * recordsPerMs * bytesPerRecord.least * retentionMs,
    most: replicas * peakBytes(recordsPerMs * bytesPerRecord.most, retentionMs),
  };
  return {
    bytesPerRecord,
    partitions,
    bottleneck: forBytes > forConsumers ? 'bytes' : 'consumer',
    chosenPartitions,
    brokerBytes,
    diskBytes: brokerBytes.most / diskFill,
  };
}
