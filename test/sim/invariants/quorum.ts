const wasWiped = (facts) => facts.some(({ type, how }) => type === 'controller-down' && how === 'wipe');

/** No epoch is won twice. A voter with a new disk has forgotten its vote, and the promise ends there. */
export function* epochsHaveOneController({ facts }) {
  if (wasWiped(facts)) return;
  const winners = new Map();
  for (const { type, epoch, controller } of facts) {
    if (type !== 'controller-elected') continue;
    if (winners.has(epoch)) yield `controllers ${winners.get(epoch)} and ${controller} both won epoch ${epoch}`;
    winners.set(epoch, controller);
  }
}

/** Whatever has been committed stays, unchanged, on a majority of the voters' disks while none is wiped. */
export function* committedMetadataIsKept(run) {
  if (!run.experiment.controllers || wasWiped(run.facts)) return;
  const epochs: number[] = [];
  for (const { atMs, quorum } of run.views) {
    for (const { entries, highWatermark } of quorum.voters) {
      while (epochs.length < highWatermark) epochs.push(entries[epochs.length]?.epoch);
    }
    const holders = quorum.voters.filter(({ entries }) => epochs.every((epoch, at) => entries[at]?.epoch === epoch));
    if (holders.length < quorum.majority) yield `${atMs} ms: ${holders.length} voters have all that was committed`;
    const early = quorum.brokers.find(({ metadataOffset }) => metadataOffset > quorum.committedOffset);
    if (early) yield `${atMs} ms: broker ${early.id} acts on metadata that is not committed`;
  }
}
