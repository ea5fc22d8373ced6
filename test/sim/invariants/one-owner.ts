/**
 * No partition has two owners in a group. Once the group is stable and all its members live, each has one. A member
 * that is outside `poll` may not have heard of the latest generation, and is left out.
 */
export function* partitionsHaveOneOwner({ views }) {
  for (const { atMs, groups, consumers } of views) {
    for (const { name, members, silent, isRebalancing, generation } of groups) {
      // Under the consumer protocol a partition moves only when its owner has let go, whatever their epochs.
      const isInStep = (one) =>
        one.settings['group.protocol'] === 'consumer' ? one.generation > 0 : one.generation === generation;
      const counted = members.filter((member) => !silent.some((one) => one.name === member));
      const live = consumers.filter((one) => counted.includes(one.name) && isInStep(one));
      const owned = live.flatMap(({ positions }) => positions.map(({ index }) => index)).sort();
      if (new Set(owned).size < owned.length) yield `${atMs} ms: the members of ${name} own ${owned}`;
      const isStable = !isRebalancing && live.length > 0 && live.length === members.length;
      if (isStable && owned.at(-1) !== owned.length - 1) yield `${atMs} ms: the members of ${name} own only ${owned}`;
    }
  }
}

/** A generation gives a partition to one member, and a group with members stores only their commits. */
export function* generationsHaveOneOwner({ experiment, facts }) {
  const instanceOf = (consumer) =>
    experiment.consumers.find(({ name }) => name === consumer).settings['group.instance.id'] ?? consumer;
  const owners = new Map();
  const places = new Map();
  for (const fact of facts) {
    const { type, atMs, group, consumer } = fact;
    const place = group && consumer && `${group} ${instanceOf(consumer)}`;
    if (type === 'consumer-joined' || type === 'member-replaced')
      places.set(place, [...(type === 'consumer-joined' ? (places.get(place) ?? []) : []), consumer]);
    if (type === 'consumer-left') places.set(place, places.get(place).slice(1));
    const isOpen =
      fact.automatic === false &&
      [...places].every(([key, holders]) => !key.startsWith(`${group} `) || holders.length === 0);
    if (type === 'offset-committed' && !isOpen && !places.get(place)?.includes(consumer))
      yield `${atMs} ms: ${consumer} commits, and is no member of ${group}`;
    for (const partition of type === 'partitions-assigned' ? fact.partitions : []) {
      const key = `${partition} in generation ${fact.generation} of ${group}`;
      if ((owners.get(key) ?? place) !== place) yield `${atMs} ms: ${consumer} is the second owner of ${key}`;
      owners.set(key, place);
    }
  }
}
