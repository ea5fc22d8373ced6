import { recordOfStep } from '../../engine/experiment/records.ts';
import type { SendStep } from '../../engine/experiment/types.ts';
import { createRecord, upperBoundBytes } from '../../engine/log/record-format.ts';
import type { ClusterView } from '../../engine/observe/view-types.ts';
import type { Timeline } from '../../engine/timeline.ts';

export interface SizeLimit {
  side: 'producer' | 'broker';
  name: string;
  bytes: number;
  /** Null until the record has met it, and for good if an earlier limit refused the record. */
  verdict: 'passed' | 'refused' | null;
}

export interface SizeChecks {
  /** As the producer reckons it. */
  bytes: number;
  /** In the order in which a record meets them. */
  limits: SizeLimit[];
  /** Undefined until the record is sent. */
  entry: ClusterView['ledger'][number] | undefined;
}

/** The size limits on the way of the script's largest record, and how far it has got. Null if the script sends nothing. */
export function sizeChecks({ experiment, facts }: Timeline, view: ClusterView): SizeChecks | null {
  const [step] = experiment.steps
    .filter((each): each is SendStep => each.type === 'send')
    .sort((a, b) => (b.size ?? 0) - (a.size ?? 0));
  const producer = view.producers.find(({ name }) => name === step?.by)?.settings;
  const topic = view.partitions.find((partition) => partition.topic === step?.to)?.settings;
  if (!step || !producer || !topic) return null;
  const { key, value } = recordOfStep(step, 0);
  const bytes = upperBoundBytes(
    createRecord({ id: 0, key, value, headers: step.headers ?? {}, createdAtMs: 0 }, step.size),
  );
  const entry = view.ledger.find((each) => each.producer === step.by && each.topic === step.to && each.value === value);
  const limits = [
    { side: 'producer', name: 'max.request.size', bytes: producer['max.request.size'] },
    { side: 'producer', name: 'buffer.memory', bytes: producer['buffer.memory'] },
    { side: 'broker', name: 'max.message.bytes', bytes: topic['max.message.bytes'] },
    { side: 'broker', name: 'segment.bytes', bytes: topic['segment.bytes'] },
  ] as const;

  const answer = facts
    .slice(0, view.factCount)
    .findLast(
      (fact) =>
        (fact.type === 'appended' || fact.type === 'append-refused') && entry && fact.records.includes(entry.id),
    );
  const refusal = answer?.type === 'append-refused' ? answer.error : null;
  const refusals = [
    bytes > limits[0].bytes,
    bytes > limits[1].bytes,
    refusal === 'RecordTooLargeException',
    refusal === 'RecordBatchTooLargeException',
  ];
  const refusedAt = entry ? refusals.indexOf(true) : -1;
  const verdictOf = (side: SizeLimit['side'], place: number): SizeLimit['verdict'] => {
    if (refusedAt >= 0) return place < refusedAt ? 'passed' : place === refusedAt ? 'refused' : null;
    return (side === 'producer' ? entry : answer?.type === 'appended') ? 'passed' : null;
  };
  return { bytes, entry, limits: limits.map((limit, place) => ({ ...limit, verdict: verdictOf(limit.side, place) })) };
}
