import { firstUncleanElectionMs } from '../support/observe.ts';

/** Until an unclean election, a commit is answered only when every running member of the ISR has it in its log. */
export function* commitsAreReplicated({ timeline, facts }) {
  for (const { group, partition, offset, atMs } of facts.filter(({ type }) => type === 'offset-committed')) {
    const { groups, partitions, brokers } = timeline.viewAt(atMs);
    const home = groups.find(({ name }) => name === group).coordinator.partition;
    if (atMs >= firstUncleanElectionMs(facts, home)) continue;
    const { replicas, isr } = partitions.find(({ id }) => id === home);
    for (const { broker, cells } of replicas) {
      const isAwaited = isr.includes(broker) && brokers.find(({ id }) => id === broker).status === 'running';
      if (isAwaited && !cells.some(({ key, value }) => key === `${group}/${partition}` && value === `${offset}`))
        yield `${atMs} ms: broker ${broker} lacks the commit of ${partition}@${offset}`;
    }
  }
}

/** A new coordinator has the last commits of its log. */
export function* coordinatorsLoadTheirLogs({ timeline, facts }) {
  for (const { group, broker, partition: home, atMs } of facts.filter(({ type }) => type === 'coordinator-loaded')) {
    const { groups, partitions } = timeline.viewAt(atMs);
    const { coordinator, bookmarks } = groups.find(({ name }) => name === group);
    if (coordinator.broker !== broker) continue;
    const { cells } = partitions.find(({ id }) => id === home).replicas.find((one) => one.broker === broker);
    for (const { partition, committed } of bookmarks) {
      const logged = cells.findLast(({ key }) => key === `${group}/${partition}`)?.value ?? null;
      if (`${logged}` !== `${committed}`) yield `${atMs} ms: ${group} has ${committed} in ${partition}, not ${logged}`;
    }
  }
}

/** After the repair every group has a coordinator, and its running members share all of the topic between them. */
export function* groupsRecover({ timeline }) {
  const { groups, consumers } = timeline.viewAt(timeline.endMs);
  for (const { name, coordinator, bookmarks, isRebalancing } of groups) {
    if (coordinator.broker === null || isRebalancing) yield `${name} ends with no coordinator, or rebalancing`;
    const live = consumers.filter(({ group, status }) => group === name && status === 'member');
    const owned = live.flatMap(({ positions }) => positions.map(({ index }) => index)).sort();
    if (live.length > 0 && `${owned}` !== `${bookmarks.map(({ index }) => index)}`)
      yield `${name} ends owning ${owned}`;
  }
}
