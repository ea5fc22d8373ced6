/** A reassignment lets go of the old replicas only once each new one has caught up with a leader, or been made one. */
export function* reassignmentsWaitForNewReplicas({ facts }) {
  const awaited = new Map();
  const holders = new Set();
  for (const { type, atMs, partition, adding, follower, leader, basis } of facts) {
    if (type === 'reassignment-started') awaited.set(partition, adding);
    if (type === 'follower-caught-up') holders.add(`${partition} ${follower}`);
    if (basis === 'unclean' || basis === 'elr') holders.add(`${partition} ${leader}`);
    if (type !== 'reassignment-completed') continue;
    const empty = awaited.get(partition).find((id) => !holders.has(`${partition} ${id}`));
    if (empty !== undefined) yield `${atMs} ms: ${partition} has moved to broker ${empty}, which never caught up`;
  }
}
