/** A consumer gets a record only after some leader's watermark has passed that offset with that record there. */
export function* readsStayBelowWatermark({ views, facts }) {
  const exposed = new Set();
  let factsSeen = 0;
  for (const view of views) {
    // A leader can lose its disk in the very millisecond in which it moved its watermark, so the facts count too.
    for (const fact of facts.slice(factsSeen, view.factCount)) {
      if (fact.type === 'watermark-advanced') for (const record of fact.records) exposed.add(record);
    }
    factsSeen = view.factCount;
    for (const { cells, highWatermark, actsAsLeader } of view.partitions.flatMap(({ replicas }) => replicas)) {
      for (const { offset, record } of cells) if (actsAsLeader && offset < highWatermark) exposed.add(record);
    }
    for (const { name, read } of view.consumers) {
      const early = read.find(({ record }) => !exposed.has(record));
      if (early) yield `${view.atMs} ms: ${name} has read offset ${early.offset}, which no watermark has passed`;
    }
  }
}
