import { after, type Handler } from './events.ts';
import type { PartitionId, RecordId } from './facts.ts';
import { draw } from './random.ts';
import type { World } from './world.ts';

export type Endpoint = `broker:${number}` | `producer:${string}` | `consumer:${string}` | 'controller';

/** Anything that sends and receives. */
export interface Node {
  readonly endpoint: Endpoint;
  /** Its identity for random draws. */
  readonly actor: number;
}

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

export interface MessageLabel {
  kind: MessageKind;
  partition?: PartitionId;
  records?: readonly RecordId[];
  /** Of a fetch, the offset asked for; of its response, the leader's watermark. */
  offset?: number;
  /** Sent into a cut link. */
  dropped?: boolean;
}

export interface Message extends MessageLabel {
  from: Endpoint;
  to: Endpoint;
  sentAtMs: number;
  arrivesAtMs: number;
}

export const LEAST_LATENCY_MS = 5;
export const LATENCY_SPREAD_MS = 3;

/** Fixed for each pair by the seed. Messages on a link therefore keep their order, and none uses up a draw. */
export function latencyMs(world: World, a: Node, b: Node): number {
  const spreadMs = draw(world.seed, a.actor ^ b.actor, 0, LATENCY_SPREAD_MS);
  return Math.max(1, Math.round((LEAST_LATENCY_MS + spreadMs) * world.latencyScale));
}

export function transmit<Payload>(
  world: World,
  from: Node,
  to: Node,
  label: MessageLabel,
  handler: Handler<Payload>,
  payload: Payload,
  extraDelayMs = 0,
): void {
  const delayMs = latencyMs(world, from, to) + extraDelayMs;
  const { messages } = world.journal;
  if (messages && world.messageCount++ === messages.length) {
    const sentAtMs = world.nowMs;
    const { kind, partition, records, offset, dropped } = label;
    const arrivesAtMs = sentAtMs + delayMs;
    messages.push({
      from: from.endpoint,
      to: to.endpoint,
      sentAtMs,
      arrivesAtMs,
      kind,
      partition,
      records,
      offset,
      dropped,
    });
  }
  if (!label.dropped) after(world, delayMs, handler, payload);
}
