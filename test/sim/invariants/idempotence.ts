/**
 * In no log, at no moment, does an idempotent producer's record appear twice or ahead of an earlier one. Kafka makes one
 * exception: a log with nothing of a producer takes any sequence number (ProducerAppendInfo.checkSequence), so the batch
 * that opens it can overtake one that is still to be retried.
 */
export function* idempotenceKeepsOrder({ views, facts }) {
  const overtaken = new Set();
  for (const { atMs, partitions, producers, ledger } of views) {
    for (const { name, pending } of producers.filter(({ settings }) => settings['enable.idempotence'])) {
      for (const { id, topic, index, replicas } of partitions) {
        const isWaiting = (record) => ledger[record].topic === topic && ledger[record].partition === index;
        for (const { broker, cells } of replicas) {
          const own = cells.map(({ record }) => record).filter((record) => ledger[record].producer === name);
          const isOpening = (fact) => fact.type === 'appended' && fact.atMs === atMs && fact.records[0] === own[0];
          if (pending.find(isWaiting) < own[0] && facts.some(isOpening)) overtaken.add(`${name} ${id}`);
          if (!overtaken.has(`${name} ${id}`) && own.some((record, place) => record <= own[place - 1])) {
            yield `${atMs} ms: broker ${broker} holds the records of ${name} as ${own}`;
          }
        }
      }
    }
  }
}
