import type { ClusterView, Fact } from '@offset-zero/sim';

export interface Write {
  id: number;
  sentAtMs: number;
  /** `refused` is a write that the leader has turned down and the producer still retries. */
  state: 'answered' | 'waiting' | 'refused' | 'failed';
  /** How long it took, or has taken so far. */
  ms: number;
  error: string | null;
}

/** How each write stands at this moment. */
export function writesAt(view: ClusterView, facts: readonly Fact[], nowMs: number): Write[] {
  const refusals = new Map<number, string>();
  for (const fact of facts.slice(0, view.factCount)) {
    if (fact.type === 'append-refused') for (const record of fact.records) refusals.set(record, fact.error);
    if (fact.type === 'appended') for (const record of fact.records) refusals.delete(record);
  }
  return view.ledger.map(({ id, sentAtMs, result, latencyMs, error }): Write => {
    const write = { id, sentAtMs, ms: latencyMs ?? Math.max(0, Math.round(nowMs - sentAtMs)), error };
    if (result !== 'pending') return { ...write, state: result === 'failed' ? 'failed' : 'answered' };
    const refusal = refusals.get(id);
    return refusal ? { ...write, state: 'refused', error: refusal } : { ...write, state: 'waiting' };
  });
}

/** The write that tells how things stand. The newest would hide a stall, as it has hardly waited yet. */
export function tellingWrite(writes: readonly Write[]): Write | undefined {
  const first = (wanted: Write['state']): Write | undefined => writes.find(({ state }) => state === wanted);
  return first('refused') ?? first('waiting') ?? writes.at(-1);
}
