import { createWorld } from '../../engine/cluster.ts';
import type { Consumer } from '../../engine/nodes/consumer/state.ts';
import type { Fact, RecordId } from '../../engine/protocol/facts.ts';
import { runUntil } from '../../engine/steps/script.ts';
import type { Timeline } from '../../engine/timeline.ts';

/** `busy` is outside `poll`. An `evicted` member has lost its place, and finds out when it polls. */
export type MemberState = 'outside' | 'closed' | 'crashed' | 'evicted' | 'busy' | 'reading' | 'waiting' | 'spare';

export interface MemberHistory {
  /** Each lasts until the next. `partitions` are those that the client believes it owns. */
  phases: { fromMs: number; state: MemberState; partitions: number[] }[];
  /** From the return of a `poll` to the last moment before the next call that was looked at. */
  absences: { fromMs: number; toMs: number }[];
  /** `isRepeat`: somebody in its group had processed the record before. */
  reads: { atMs: number; record: RecordId; isRepeat: boolean }[];
}

/** A call of `poll` that finds nothing is no fact, so the run is also looked at this many times at even steps. */
const EVEN_LOOKS = 300;

function stateOf({ status, isEvicted, away, cursors, isJoining }: Consumer): MemberState {
  if (status !== 'member') return status;
  if (isEvicted) return 'evicted';
  if (away) return 'busy';
  if (cursors.length > 0) return 'reading';
  return isJoining ? 'waiting' : 'spare';
}

function momentsOf({ facts, endMs }: Timeline): number[] {
  const even = Array.from({ length: EVEN_LOOKS + 1 }, (_, look) => Math.round((endMs * look) / EVEN_LOOKS));
  const changes = facts.flatMap((fact) =>
    'group' in fact && fact.type !== 'records-read' ? [Math.max(0, fact.atMs - 1), fact.atMs] : [],
  );
  return [...new Set([...even, ...changes])].sort((a, b) => a - b);
}

function noteReads(facts: readonly Fact[], histories: ReadonlyMap<string, MemberHistory>): void {
  const seen = new Set<string>();
  for (const fact of facts) {
    if (fact.type !== 'records-read') continue;
    for (const record of fact.records) {
      const id = `${record} ${fact.group}`;
      histories.get(fact.consumer)?.reads.push({ atMs: fact.atMs, record, isRepeat: seen.has(id) });
      seen.add(id);
    }
  }
}

/** What each consumer's application was doing throughout a run, by the consumer's name. */
export function pollHistory(timeline: Timeline): Map<string, MemberHistory> {
  const world = createWorld(timeline.experiment, {}, 'nothing');
  const histories = new Map<string, MemberHistory>();
  for (const atMs of momentsOf(timeline)) {
    runUntil(world, atMs);
    for (const [name, consumer] of world.consumers) {
      const history = histories.get(name) ?? { phases: [], absences: [], reads: [] };
      histories.set(name, history);
      const { away, cursors } = consumer;
      const [phase, absence] = [history.phases.at(-1), history.absences.at(-1)];
      const [state, partitions] = [stateOf(consumer), cursors.map(({ index }) => index)];
      if (phase?.state !== state || `${phase.partitions}` !== `${partitions}`) {
        const fromMs = state === 'busy' && away ? Math.max(away.sinceMs, phase?.fromMs ?? 0) : atMs;
        history.phases.push({ fromMs, state, partitions });
      }
      if (away && away.sinceMs === absence?.fromMs) absence.toMs = atMs;
      else if (away) history.absences.push({ fromMs: away.sinceMs, toMs: atMs });
    }
  }
  noteReads(timeline.facts, histories);
  return histories;
}
