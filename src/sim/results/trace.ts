import type { Host } from '../engine/kernel/state.ts';
import type { PartitionId, RecordId } from '../engine/protocol/facts.ts';
import type { NodeMessage } from '../engine/protocol/messages.ts';
import type { World } from '../engine/world.ts';
import { idsOf } from '../log/state.ts';

/** The messages of a run that a picture can draw. */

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

function labelOf(message: NodeMessage): [MessageKind, records?: readonly RecordId[], offset?: number] | null {
  switch (message.type) {
    case 'produce':
      return ['produce', idsOf(message.batches)];
    case 'produce-response':
      return [message.answers.some(({ error }) => error) ? 'produce-error' : 'ack', idsOf(message.batches)];
    case 'fetch':
      return ['fetch', undefined, message.offset];
    case 'fetch-response': {
      const { result } = message;
      return result.kind === 'data'
        ? ['fetch-response', idsOf(result.batches), result.highWatermark]
        : ['fetch-response'];
    }
    case 'consumer-fetch':
      return ['consume', undefined, message.ask.kind === 'fetch' ? message.ask.offset : undefined];
    case 'consumer-fetch-response':
      return ['consume-response', message.answer.kind === 'data' ? idsOf(message.answer.batches) : undefined];
    case 'alter-isr':
      return ['alter-isr'];
    case 'alter-isr-refusal':
    case 'metadata-update':
      return ['metadata'];
    default:
      return null;
  }
}

export function trace(
  world: World,
  message: NodeMessage,
  from: Host,
  to: Host,
  delayMs: number,
  isDropped: boolean,
): void {
  const { messages } = world.journal;
  const label = messages && labelOf(message);
  // A replay from a snapshot meets messages that the first pass already wrote.
  if (!label || world.messageCount++ < messages.length) return;
  const [kind, records, offset] = label;
  messages.push({
    from: from.name as Endpoint,
    to: to.name as Endpoint,
    sentAtMs: world.nowMs,
    arrivesAtMs: world.nowMs + delayMs,
    kind,
    partition: 'partition' in message ? message.partition : undefined,
    records,
    offset,
    dropped: isDropped || undefined,
  });
}
