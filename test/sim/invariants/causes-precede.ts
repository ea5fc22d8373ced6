/** Facts are numbered in the order of time, a cause comes before its fact, and a consequence has a cause. */
const CONSEQUENCES = [
  ...['request-sent', 'appended', 'append-refused', 'attempt-failed', 'send-acked', 'send-failed', 'send-blocked'],
  ...['record-lost', 'truncated', 'broker-fenced', 'partition-offline', 'isr-changed', 'elr-changed'],
];

export function* causesPrecedeTheirFacts({ facts }) {
  for (const [index, { id, type, atMs, cause, reason }] of facts.entries()) {
    if (id !== index || atMs < (facts[index - 1]?.atMs ?? 0)) yield `fact ${id} (${type}) is out of order`;
    if (cause !== null && !(facts[cause]?.id < id)) yield `fact ${id} (${type}) has the cause ${cause}`;
    const wasAskedFor = reason === 'election';
    if (cause === null && !wasAskedFor && CONSEQUENCES.includes(type)) yield `fact ${id} (${type}) has no cause`;
  }
}
