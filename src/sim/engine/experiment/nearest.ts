function costOf(typed: string, name: string): number {
  const wanted = typed.toLowerCase().slice(0, 100);
  // An abbreviation such as "min.isr" is far from its name in edits, yet it is the likeliest meaning.
  const discount = wanted.length > 3 && isSubsequence(wanted, name) ? 4 : 1;
  return editDistance(wanted, name.toLowerCase()) / discount;
}

/** The valid name that takes the fewest edits to reach from `typed`. */
export function nearestName(typed: string, names: readonly string[]): string | undefined {
  let best: string | undefined;
  let bestCost = Number.POSITIVE_INFINITY;
  for (const name of names) {
    const cost = costOf(typed, name);
    if (cost < bestCost) [best, bestCost] = [name, cost];
  }
  return best;
}

/** The nearest name, unless it is too far off to be what was meant. */
export function likelyName(typed: string, names: readonly string[]): string | undefined {
  const nearest = nearestName(typed, names);
  return nearest !== undefined && costOf(typed, nearest) <= typed.length / 2 ? nearest : undefined;
}

function isSubsequence(short: string, long: string): boolean {
  let matched = 0;
  for (const letter of long) if (letter === short[matched]) matched++;
  return matched === short.length;
}

export function editDistance(a: string, b: string): number {
  let above = Array.from({ length: b.length + 1 }, (_, column) => column);
  for (let row = 0; row < a.length; row++) {
    const costs = [row + 1];
    for (let column = 0; column < b.length; column++) {
      const replace = (above[column] ?? 0) + (a[row] === b[column] ? 0 : 1);
      costs.push(Math.min(replace, (above[column + 1] ?? 0) + 1, (costs[column] ?? 0) + 1));
    }
    above = costs;
  }
  return above[b.length] ?? 0;
}
