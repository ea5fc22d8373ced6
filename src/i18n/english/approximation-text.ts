import { type Approximation, writeDuration } from '@offset-zero/sim';

const TEXTS: Record<Approximation['kind'], string> = {
  'zero-linger': 'with linger.ms=0 a real client still batches records that are sent back to back, more than here',
  'empty-leader': 'a broker with a wiped disk is elected at once; Kafka may leave the partition offline for longer',
  'slow-voter': 'the quorum takes a link that is slowed by a second or more for a cut one',
  'unheard-metadata':
    'no running broker hears the quorum; the outcome has what it committed, while real brokers tell what they last heard',
  'producer-id':
    'a producer gets a new id with no controller in reach; a real broker that has none in stock would make it wait',
};

export function approximationText({ kind, atMs }: Approximation): string {
  return `note: real Kafka may differ${atMs > 0 ? ` from ${writeDuration(atMs)}` : ''}: ${TEXTS[kind]}`;
}
