import type { Host } from '../kernel/state.ts';
import { idsOf } from '../log/state.ts';
import type { RecordId } from '../protocol/facts.ts';
import type { NodeMessage } from '../protocol/messages.ts';
import { isMember } from '../protocol/quorum.ts';
import type { World } from '../world.ts';
import type { Endpoint, MessageKind } from './trace-types.ts';

/** Keeps the messages of a run that a picture can draw. */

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
    case 'vote':
      return [message.isPreVote ? 'pre-vote' : 'vote'];
    case 'vote-response':
      return [message.isGranted ? 'vote-granted' : 'vote-refused'];
    case 'begin-epoch':
    case 'end-epoch':
      return [message.type];
    case 'quorum-fetch':
      return [message.type, undefined, message.offset];
    case 'quorum-fetch-response':
      return [message.type, undefined, message.highWatermark];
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
  const isOfBroker = label?.[0] === 'alter-isr' || label?.[0] === 'metadata';
  if (isOfBroker && isMember(from.address) && isMember(to.address)) return;
  // A replay from a snapshot meets messages that the first pass already wrote.
  if (!label || world.messageCount++ < messages.length) return;
  const [kind, records, offset] = label;
  messages.push({
    from: isOfBroker && isMember(from.address) ? 'controller' : (from.name as Endpoint),
    to: isOfBroker && isMember(to.address) ? 'controller' : (to.name as Endpoint),
    sentAtMs: world.nowMs,
    arrivesAtMs: world.nowMs + delayMs,
    kind,
    partition: 'partition' in message ? message.partition : undefined,
    records,
    offset,
    dropped: isDropped || undefined,
  });
}
