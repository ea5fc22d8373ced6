import type { PartitionId, RecordId } from '../protocol/facts.ts';

export type Endpoint = `broker:${number}` | `producer:${string}` | `consumer:${string}` | 'controller';

export type MessageKind =
  | 'produce'
  | 'ack'
  | 'produce-error'
  | 'fetch'
  | 'fetch-response'
  | 'consume'
  | 'consume-response'
  | 'alter-isr'
  | 'metadata';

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
