import type { ClusterView, Endpoint, ExchangeLine, Message, ReplicaChange } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { kitMessages } from '../../i18n/kit/index.ts';
import type { ReplicationMessages } from '../../i18n/replication/index.ts';
import { replicationMessages } from '../../i18n/replication/index.ts';
import { memo } from '../kit/memo.ts';
import { nameOf } from './Lifelines.tsx';

export interface SequenceLineProps {
  line: ExchangeLine;
  lifelines: Endpoint[];
  view: ClusterView;
}

function messageText({ kind, records = [], offset }: Message, view: ClusterView, words: ReplicationMessages): string {
  const values = records.map((record) => view.ledger[record]?.value).join(' ');
  switch (kind) {
    case 'produce':
      return words.write(values);
    case 'ack':
      return words.acknowledged;
    case 'produce-error':
      return words.refused;
    case 'fetch':
    case 'consume':
      return offset === undefined ? words.findOffset : words.fetch(offset);
    default:
      return values || (offset === undefined ? words.empty : `HW ${offset}`);
  }
}

function changeText(fact: ReplicaChange, words: ReplicationMessages): string {
  return 'to' in fact ? `HW ${fact.to}` : words.starting;
}

export const SequenceLine = memo(({ line, lifelines, view }: SequenceLineProps): JSX.Element => {
  const words = useMessages(replicationMessages);
  const kit = useMessages(kitMessages);
  if (line.kind === 'change') {
    const { fact } = line;
    const endpoint: Endpoint = `broker:${fact.broker}`;
    return (
      <li
        data-change={fact.type}
        data-part={'to' in fact ? 'watermark' : endpoint}
        style={{ '--left': lifelines.indexOf(endpoint) }}
      >
        <span class="oz-hidden">{nameOf(endpoint, kit)}: </span>
        <b>{changeText(fact, words)}</b>
      </li>
    );
  }
  const { from, to } = line.kind === 'held' ? line : line.message;
  const [start, end] = [lifelines.indexOf(from), lifelines.indexOf(to)];
  const isUnderway = line.kind === 'message' && (line.message.dropped || line.message.arrivesAtMs > view.atMs);
  const kind = line.kind === 'held' ? 'held' : line.message.kind;
  return (
    <li
      data-message={kind}
      data-part={`message:${kind}`}
      data-towards={end < start ? 'left' : 'right'}
      data-underway={isUnderway ? '' : undefined}
      style={{ '--left': Math.min(start, end), '--span': Math.abs(end - start) }}
    >
      <span class="oz-hidden">
        {nameOf(from, kit)} → {nameOf(to, kit)}:{' '}
      </span>
      <span class="oz-sequence-label">
        {line.kind === 'held' ? words.held(line.offset) : messageText(line.message, view, words)}
      </span>
    </li>
  );
});
