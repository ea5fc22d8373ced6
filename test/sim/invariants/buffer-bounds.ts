const BATCH_HEADER_BYTES = 61;
const LEAST_RECORD_BYTES = 7;

/** A producer has no more records without a result than its buffer can hold, and the one whose `send` waits. */
export function* pendingRecordsFitTheBuffer({ views }) {
  for (const { atMs, producers } of views) {
    for (const { name, settings, pending } of producers) {
      const most = (settings['buffer.memory'] - BATCH_HEADER_BYTES) / LEAST_RECORD_BYTES + 1;
      if (pending.length > most) yield `${atMs} ms: ${name} holds ${pending.length} records`;
    }
  }
}
