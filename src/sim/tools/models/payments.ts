import { type Job, movesOf, type Past, type Phase, POISON } from './service.ts';

/** Not Kafka: a service that charges a customer for each record. A record's value is the id of its event. */

interface Handler {
  /** By what it knows a record that it has noted. Without this it notes nothing. */
  identify?: (job: Job) => string | null;
  /** When it notes and when it charges; both at `finish` by default, which is one database transaction. */
  notes?: Phase;
  charges?: Phase;
  keepsNotesInMemory?: true;
}

const eventId = (job: Job): string | null => job.entry.value;

const HANDLERS = {
  plain: {},
  memory: { identify: eventId, keepsNotesInMemory: true },
  'by-offset': { identify: (job) => job.place },
  'by-key': { identify: (job) => job.entry.key },
  'by-id': { identify: eventId },
  // These call a gateway, which no transaction of theirs covers.
  'note-first': { identify: eventId, notes: 'take' },
  'call-first': { identify: eventId, charges: 'take' },
  // The gateway keeps the note itself, together with the charge.
  'idempotency-key': { identify: eventId, notes: 'take', charges: 'take' },
} satisfies Record<string, Handler>;

export type HandlerName = keyof typeof HANDLERS;
export const HANDLER_NAMES = Object.keys(HANDLERS) as HandlerName[];

export interface Payment {
  id: string | null;
  key: string | null;
  charges: number;
  /** `missed` is one that the service has left behind uncharged. */
  state: 'waiting' | 'once' | 'repeated' | 'missed';
}

/** One for each event, in the order of sending. */
export function paymentsAfter(past: Past, name: HandlerName): Payment[] {
  const { identify, notes = 'finish', charges = 'finish', keepsNotesInMemory }: Handler = HANDLERS[name];
  const notebooks = new Map<string, Set<string | null>>();
  const isNew = new Map<Job, boolean>();
  const charged: Job[] = [];
  const finished = new Set<string | null>();
  for (const move of movesOf(past)) {
    if (move.phase === 'crash') {
      notebooks.delete(move.consumer);
      continue;
    }
    const { phase, job } = move;
    if (phase === 'take' && notes !== phase && charges !== phase) continue;
    const owner = keepsNotesInMemory ? job.consumer : '';
    const noted = notebooks.get(owner) ?? new Set();
    notebooks.set(owner, noted);
    if (!isNew.has(job)) isNew.set(job, !identify || !noted.has(identify(job)));
    if (phase === notes && identify) noted.add(identify(job));
    if (phase === charges && isNew.get(job)) charged.push(job);
    if (phase === 'finish') finished.add(eventId(job));
  }
  const events = new Map(past.ledger.filter(({ value }) => value !== POISON).map((entry) => [entry.value, entry]));
  return [...events].map(([id, { key, skippedBy }]) => {
    const count = charged.filter((job) => eventId(job) === id).length;
    const uncharged = finished.has(id) || skippedBy.length > 0 ? 'missed' : 'waiting';
    return { id, key, charges: count, state: count > 1 ? 'repeated' : count === 1 ? 'once' : uncharged };
  });
}
