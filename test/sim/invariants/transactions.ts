/** Kafka's promises end where a log may have lost a marker or a decision, or never got its marker. */
function trustedUntilMs(facts) {
  const isUnclean = (fact) => fact.type === 'leader-elected' && !['isr', 'elr', 'preferred'].includes(fact.basis);
  return facts.find((fact) => isUnclean(fact) || fact.type === 'marker-skipped')?.atMs ?? Number.POSITIVE_INFINITY;
}

/** What a `read_committed` consumer is handed was committed by then, or belongs to no transaction. */
export function* onlyCommittedRecordsAreRead({ facts, timeline }) {
  const untilMs = trustedUntilMs(facts);
  for (const { type, atMs, consumer, records } of facts) {
    if (type !== 'records-read' || atMs >= untilMs) continue;
    const { ledger, consumers } = timeline.viewAt(atMs);
    if (consumers.find(({ name }) => name === consumer).settings['isolation.level'] !== 'read_committed') continue;
    for (const id of records) {
      const fate = ledger[id].fates.find((one) => one === 'aborted' || one === 'open');
      if (fate) yield `${atMs} ms: ${consumer} read record ${id}, which is ${fate}`;
    }
  }
}

/** Once the cluster has healed, every transaction has ended, and each log agrees with its coordinator on how. */
export function* transactionsEndAlike({ facts, timeline }) {
  if (Number.isFinite(trustedUntilMs(facts))) return;
  const { partitions, ledger } = timeline.viewAt(timeline.endMs);
  for (const { id, topic, replicas, leader } of partitions) {
    const cells = topic === 't' ? (replicas.find(({ broker }) => broker === leader)?.cells ?? []) : [];
    for (const { record, transaction } of cells.filter((cell) => cell.transaction)) {
      const decided = ledger[record].fates.includes('aborted') ? 'aborted' : 'committed';
      if (transaction.state !== decided) yield `record ${record} is ${transaction.state} in ${id}, not ${decided}`;
    }
  }
}

export function* abortedRecordsComeToNoHarm({ timeline }) {
  for (const { id, fates } of timeline.result.ledger) {
    const harm = fates.find((fate) => ['lost', 'duplicated', 'skipped'].includes(fate));
    if (harm && fates.includes('aborted')) yield `record ${id} is aborted, yet called ${harm}`;
  }
}
