import type { LedgerEntry } from '../../engine/observe/outcome-types.ts';
import type { Fact } from '../../engine/protocol/facts.ts';

/** Not Kafka: what the models of an application share. They take all of a run's consumers for one service. */

/** A run, or the part of it up to a moment. */
export interface Past {
  facts: readonly Fact[];
  ledger: readonly LedgerEntry[];
}

/** The value that the service cannot parse. */
export const POISON = 'bad';

/** One record in the hands of one consumer. */
export interface Job {
  consumer: string;
  entry: LedgerEntry;
  /** Its partition and offset. */
  place: string;
  /** The record that was sent first, where this one is its copy in a retry or dead-letter topic. */
  original: LedgerEntry;
  /** Its key and value went to another topic while it was held, which is then all that finishing it means. */
  isPassedOn?: true;
}

export type Phase = 'take' | 'finish';
export type Move = { phase: Phase; job: Job } | { phase: 'crash'; consumer: string };

/** A record is taken when a poll returns it, and finished when it is processed. A crash can come between the two. */
export function movesOf({ facts, ledger }: Past): Move[] {
  const entries = new Map(ledger.map((entry) => [entry.id, entry]));
  const originals = new Map<LedgerEntry, LedgerEntry>();
  const moves: Move[] = [];
  let held: Job[] = [];
  for (const fact of facts) {
    if (fact.type === 'consumer-crashed') moves.push({ phase: 'crash', consumer: fact.consumer });
    if (fact.type === 'records-abandoned') held = held.filter((job) => job.consumer !== fact.consumer);
    if (fact.type !== 'record-sent' && fact.type !== 'records-held' && fact.type !== 'records-read') continue;
    for (const [index, record] of fact.records.entries()) {
      const entry = entries.get(record);
      if (!entry) continue;
      if (fact.type === 'record-sent') {
        const source = held.find(
          ({ entry: { topic, key, value } }) => topic !== entry.topic && key === entry.key && value === entry.value,
        );
        if (!source) continue;
        source.isPassedOn = true;
        originals.set(entry, source.original);
        continue;
      }
      const { consumer } = fact;
      const place = `${fact.partition}@${fact.offset + index}`;
      let job = held.find((one) => one.consumer === consumer && one.place === place);
      if (!job) {
        job = { consumer, entry, place, original: originals.get(entry) ?? entry };
        held.push(job);
        moves.push({ phase: 'take', job });
      }
      if (fact.type === 'records-held') continue;
      held = held.filter((one) => one !== job);
      if (!job.isPassedOn && entry.value !== POISON) moves.push({ phase: 'finish', job });
    }
  }
  return moves;
}
