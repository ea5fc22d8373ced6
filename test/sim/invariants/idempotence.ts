/** In no log, at no moment, does an idempotent producer's record appear twice or ahead of an earlier one. */
export function* idempotenceKeepsOrder({ views }) {
  for (const { atMs, partitions, producers, ledger } of views) {
    for (const { name } of producers.filter(({ settings }) => settings['enable.idempotence'])) {
      for (const { broker, cells } of partitions.flatMap(({ replicas }) => replicas)) {
        const own = cells.map(({ record }) => record).filter((record) => ledger[record].producer === name);
        if (own.some((record, index) => record <= own[index - 1])) {
          yield `${atMs} ms: broker ${broker} holds the records of ${name} as ${own}`;
        }
      }
    }
  }
}
