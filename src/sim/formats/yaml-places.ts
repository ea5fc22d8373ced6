import {
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  type Node,
  type Pair,
  visit,
  type YAMLError,
} from 'yaml';
import type { Path } from '../engine/experiment/problem.ts';

/** Where in the text of a file a mistake was made, which is not always where the reader stumbled. */

const CLOSERS: Record<string, string> = { '"': '"', "'": "'", '[': ']', '{': '}' };

const startOf = (node: unknown): number | undefined => (isNode(node) ? node.range?.[0] : undefined);

/** The entry of a mapping, be it written there or merged in with `<<`. */
function pairIn(document: Document, written: unknown, name: string, seen = new Set<unknown>()): Pair | undefined {
  const node = isAlias(written) ? written.resolve(document) : written;
  if (!isMap(node) || seen.has(node)) return undefined;
  seen.add(node);
  const own = node.items.find(({ key }) => isScalar(key) && String(key.value) === name);
  const merged = node.items.find(({ key }) => isScalar(key) && key.source === '<<')?.value;
  const sources = isSeq(merged) ? merged.items : [merged];
  return own ?? sources.map((source) => pairIn(document, source, name, seen)).find(Boolean);
}

/**
 * Where the deepest part of `path` that the file has begins. In an experiment, a value that comes from a param lies
 * under `params`, unless that param is among those `given` from outside, or the fault `isOfKey` at the path's end.
 */
export function offsetOf(document: Document, path: Path, given?: object, isOfKey = false): number {
  let node: unknown = document.contents;
  let offset = startOf(node) ?? 0;
  for (const [depth, part] of path.entries()) {
    const list = isAlias(node) ? node.resolve(document) : node;
    const pair = pairIn(document, node, String(part));
    const item = isSeq(list) ? list.items[Number(part)] : undefined;
    if (!pair && !item) break;
    offset = startOf(pair?.key ?? item) ?? offset;
    if (isOfKey && depth === path.length - 1) break;
    node = pair ? pair.value : item;
    const name = isScalar(node) ? /^\$(.+)/.exec(String(node.value))?.[1] : undefined;
    const param = name && given && !Object.hasOwn(given, name) && pairIn(document, document.get('params'), name);
    if (param) [offset, node] = [startOf(param.key) ?? offset, param.value];
  }
  return offset;
}

/**
 * The quote or bracket that was left open, if that is what the error comes of. The reader runs on from one until the
 * file ends or another happens to close it, and complains there.
 */
export function unclosedBefore(document: Document, source: string, { pos: [at] }: YAMLError): number | undefined {
  const suspects: { start: number; isQuote: boolean }[] = [];
  visit(document, {
    Node(_, node: Node) {
      const [start = 0, end = 0] = node.range ?? [];
      const closer = CLOSERS[source.charAt(start)];
      const isQuote = isScalar(node);
      if (!closer || start > at || !(isQuote || ('flow' in node && node.flow))) return;
      const text = source.slice(start, end).trimEnd();
      const isOnErrorsLine = !source.slice(end, Math.max(end, at)).trimEnd().includes('\n');
      const isOpen = text.length < 2 || !text.endsWith(closer);
      const hasRunOn = isQuote ? text.includes('\n') && isOnErrorsLine : !isBalanced(node, source);
      if (isOpen || hasRunOn) suspects.push({ start, isQuote });
    },
  });
  // An open quote swallows the brackets after it, and an open bracket takes the closer of the one around it.
  return (suspects.find(({ isQuote }) => isQuote) ?? suspects.at(-1))?.start;
}

/** False where the last item has taken the collection's closer for its own. */
function isBalanced(node: Node, source: string): boolean {
  const last = isSeq(node) ? node.items.at(-1) : isMap(node) ? node.items.at(-1)?.value : undefined;
  const endOf = (one: unknown): number => source.slice(0, isNode(one) ? one.range?.[1] : 0).trimEnd().length;
  return endOf(last) < endOf(node);
}

/** The first alias that has no anchor, or that lies within its own. */
export function offsetOfBadAlias(document: Document): number {
  let [first, bad]: (number | undefined)[] = [];
  visit(document, {
    Alias(_, alias, ancestors) {
      first ??= startOf(alias);
      const target = alias.resolve(document);
      if (target && !ancestors.includes(target)) return undefined;
      bad = startOf(alias);
      return visit.BREAK;
    },
  });
  return bad ?? first ?? 0;
}
