import { nearestName } from '../experiment/nearest.ts';
import { quoted } from '../experiment/problem.ts';
import type { Claim, Json } from '../experiment/types.ts';
import type { TransactionResult } from '../log/state.ts';
import type { Fact } from '../protocol/facts.ts';
import { FATES } from './ledger.ts';
import type { SendResult } from './outcome-types.ts';
import { CACHED_RECORDS, pageCacheUse } from './page-cache.ts';

/**
 * A query is a path into a run: `partitions.orders-0.leader`, `marks.down.ledger[fates=lost].value`, `sends.count`.
 * On a list, `[field=text]` and `[field!=text]` filter, a number picks, a field maps, and the names in `REDUCERS`
 * reduce. `*` lists the values of a mapping, and `[a.b-0]` names a key that has dots.
 */

export class QueryError extends Error {
  readonly query: string;
  readonly part: string;
  readonly nearest: string | undefined;

  constructor(query: string, part: string, nearest?: string) {
    super(`${query}: ${part}${nearest === undefined ? '' : ` → ${nearest}?`}`);
    this.name = 'QueryError';
    this.query = query;
    this.part = part;
    this.nearest = nearest;
  }
}

/** A misspelt value in a filter on one of these would otherwise count nothing, and "none lost" would hold. */
const CLOSED_FIELDS = new Map<string, readonly string[]>([
  ['fate', FATES],
  ['fates', FATES],
  ['result', ['acked', 'failed', 'pending', 'unconfirmed'] satisfies SendResult[]],
]);
/** A fact's `result` is a transaction's. */
const CLOSED_FACT_FIELDS: typeof CLOSED_FIELDS = new Map([
  ['result', ['commit', 'abort'] satisfies TransactionResult[]],
]);

const numbersIn = (list: Json[]): number[] => list.filter((item) => typeof item === 'number');

const REDUCERS: Record<string, (list: Json[]) => Json> = {
  count: (list) => list.length,
  first: (list) => list[0] ?? null,
  last: (list) => list.at(-1) ?? null,
  sum: (list) => numbersIn(list).reduce((sum, item) => sum + item, 0),
  min: (list) => numbersIn(list).sort((a, b) => a - b)[0] ?? null,
  max: (list) => numbersIn(list).sort((a, b) => b - a)[0] ?? null,
  flat: (list) => ([] as Json[]).concat(...list),
  distinct: (list) => [...new Map(list.map((item) => [JSON.stringify(item), item])).values()],
  sorted: (list) =>
    [...list].sort((a, b) => (typeof a === 'number' && typeof b === 'number' ? a - b : String(a) < String(b) ? -1 : 1)),
};

export function isQuery(text: string): boolean {
  return /^[^.[\]\s]+(\.[^.[\]\s]+|\[[^\]]+\])*$/.test(text);
}

/** Throws a `QueryError` for a name that the run doesn't have, so that a typing slip never reads as an empty result. */
export function queryValue(root: object, query: string): Json {
  if (!isQuery(query)) throw new QueryError(query, query);
  const parts = [...query.matchAll(/\[([^\]]+)\]|([^.[\]]+)/g)].map((match) => match[1] ?? match[2] ?? '');
  return parts.reduce((value: Json, part) => follow(value, part, query), scopeOf(root, parts[0]) as Json);
}

/** `cacheReads` comes from a teaching model and is no part of an outcome, so it is worked out only when asked for. */
function scopeOf(root: object, name: string | undefined): object {
  if (name !== 'cacheReads' || !('facts' in root)) return root;
  return { cacheReads: pageCacheUse(root.facts as Fact[], CACHED_RECORDS).reads };
}

function follow(value: Json, part: string, query: string): Json {
  // An offline partition has null for its records; asking further into them is no slip.
  if (value === null) return null;
  if (typeof value !== 'object') throw new QueryError(query, part);
  if (!Array.isArray(value)) {
    if (part === '*') return Object.values(value);
    if (Object.hasOwn(value, part)) return value[part] ?? null;
    throw new QueryError(query, part, nearestName(part, Object.keys(value)));
  }
  const [, field, negation, wanted] = /^([^=!]+)(!?)=(.*)$/s.exec(part) ?? [];
  if (field !== undefined) {
    const valid = (query.startsWith('facts') ? CLOSED_FACT_FIELDS : CLOSED_FIELDS).get(field);
    if (valid && !valid.includes(wanted ?? '')) throw new QueryError(query, part, nearestName(wanted ?? '', valid));
    const matches = (item: Json): boolean =>
      [follow(item, field, query)].flat().some((found) => String(found) === wanted);
    return value.filter((item) => matches(item) === (negation === ''));
  }
  if (/^\d+$/.test(part)) return value[Number(part)] ?? null;
  const reduce = Object.hasOwn(REDUCERS, part) ? REDUCERS[part] : undefined;
  return reduce ? reduce(value) : value.map((item) => follow(item, part, query));
}

/** Equality as a file means it: YAML's `1` equals a record's value `"1"`. */
export function sameValue(a: Json, b: Json): boolean {
  if (a === null || b === null) return a === b;
  if (typeof a !== 'object' || typeof b !== 'object')
    return typeof a !== 'object' && typeof b !== 'object' && String(a) === String(b);
  const [left, right] = [a as Record<string, Json>, b as Record<string, Json>];
  const keys = Object.keys(left);
  if (Array.isArray(a) !== Array.isArray(b) || keys.length !== Object.keys(right).length) return false;
  return keys.every((key) => Object.hasOwn(right, key) && sameValue(left[key] ?? null, right[key] ?? null));
}

export interface ClaimResult {
  claim: Claim;
  found: Json;
  holds: boolean;
}

/** What the run gives for each query whose claim fails, to quote in a message. */
export function brokenBy(results: readonly ClaimResult[]): string[] {
  return [...new Set(results.flatMap(({ claim, found, holds }) => (holds ? [] : `${claim.query} = ${quoted(found)}`)))];
}

export function checkClaims(root: object, claims: readonly Claim[]): ClaimResult[] {
  return claims.map((claim) => {
    const found = queryValue(root, claim.query);
    const holds =
      (claim.is === undefined || sameValue(found, claim.is)) &&
      (claim.not === undefined || !sameValue(found, claim.not)) &&
      (claim.min === undefined || (typeof found === 'number' && found >= claim.min)) &&
      (claim.max === undefined || (typeof found === 'number' && found <= claim.max));
    return { claim, found, holds };
  });
}
