/** No partition has two owners in a group. Once the group is stable and all its members live, each has one. */
export function* partitionsHaveOneOwner({ views }) {
  for (const { atMs, groups, consumers } of views) {
    for (const { name, members, isRebalancing } of groups) {
      const live = consumers.filter(({ group, status }) => group === name && status === 'member');
      const owned = live.flatMap(({ positions }) => positions.map(({ index }) => index)).sort();
      if (new Set(owned).size < owned.length) yield `${atMs} ms: the members of ${name} own ${owned}`;
      const isStable = !isRebalancing && live.length > 0 && live.length === members.length;
      if (isStable && owned.at(-1) !== owned.length - 1) yield `${atMs} ms: the members of ${name} own only ${owned}`;
    }
  }
}
