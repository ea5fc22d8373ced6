import type { Quiz } from '../../formats/quiz/types.ts';

type Change = [path: string[], value: unknown];
type Branch = Record<string, unknown>;

/** The first variant whole, and for each variant what differs from that one. */
export interface PackedVariants {
  first: Quiz;
  changes: Change[][];
}

function haveSameKeys(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  return Array.isArray(a) === Array.isArray(b) && String(Object.keys(a)) === String(Object.keys(b));
}

function changesBetween(from: unknown, to: unknown, path: string[]): Change[] {
  if (!haveSameKeys(from, to)) return from === to ? [] : [[path, to]];
  return Object.entries(to as Branch).flatMap(([key, value]) =>
    changesBetween((from as Branch)[key], value, [...path, key]),
  );
}

export function packVariants(variants: readonly [Quiz, ...Quiz[]]): PackedVariants {
  return { first: variants[0], changes: variants.map((variant) => changesBetween(variants[0], variant, [])) };
}

export function unpackVariants({ first, changes }: PackedVariants): Quiz[] {
  const changed = (node: unknown, [[key, ...rest], value]: Change): unknown => {
    if (key === undefined) return value;
    const copy = Array.isArray(node) ? [...node] : { ...(node as Branch) };
    return Object.assign(copy, { [key]: changed((node as Branch)[key], [rest, value]) });
  };
  return changes.map((list) => list.reduce(changed, first) as Quiz);
}
