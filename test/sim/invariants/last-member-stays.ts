/** Without eligible leader replicas, only the ISR remembers who may lead, so it is never empty. */
export function* lastMemberStaysWithoutElr({ sim, experiment, facts }) {
  if (sim.hasElr(experiment)) return;
  for (const { type, atMs, partition, isr } of facts) {
    if (type === 'elr-changed') yield `${atMs} ms: ${partition} has an ELR`;
    if (type === 'isr-changed' && isr.length === 0) yield `${atMs} ms: the ISR of ${partition} is empty`;
  }
}
