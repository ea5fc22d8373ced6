import type { PartitionId, RecordId } from '../protocol/facts.ts';

/** A broker's own dealings are with `controller`, whichever that is. The quorum's messages name each voter. */
export type Endpoint =
  `controller:${number}` | `broker:${number}` | `producer:${string}` | `consumer:${string}` | 'controller';

export type MessageKind =
  | 'produce'
  | 'ack'
  | 'produce-error'
  | 'fetch'
  | 'fetch-response'
  | 'consume'
  | 'consume-response'
  | 'alter-isr'
  | 'metadata'
  | 'pre-vote'
  | 'vote'
  | 'vote-granted'
  | 'vote-refused'
  | 'begin-epoch'
  | 'end-epoch'
  | 'quorum-fetch'
  | 'quorum-fetch-response';

export interface Message {
  from: Endpoint;
  to: Endpoint;
  sentAtMs: number;
  arrivesAtMs: number;
  kind: MessageKind;
  partition?: PartitionId;
  records?: readonly RecordId[];
  /** Of a fetch, the offset asked for; of its response, the leader's watermark. */
  offset?: number;
  /** Sent into a cut link. */
  dropped?: boolean;
}
