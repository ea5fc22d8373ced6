import { type Experiment, experimentData, parseExperiment, writeExperiment } from '@offset-zero/sim';
import {
  type Document,
  isCollection,
  isMap,
  isNode,
  isSeq,
  parseDocument,
  visit,
  type YAMLMap,
  type YAMLSeq,
} from 'yaml';

/** One change can bring another to light, as a new broker moves the replicas of a topic that only gives their number. */
const MOST_PASSES = 3;
/** Where `writeExperiment` also turns from blocks to one line for each item. */
const FLOW_DEPTH = 2;

type Data = Record<string, unknown>;

const isData = (value: unknown): value is Data => typeof value === 'object' && value !== null && !Array.isArray(value);

/** The same for equal data, whatever the order of its keys. */
export function canonical(value: unknown): string {
  const sorted = (_: string, item: unknown): unknown =>
    isData(item) ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1))) : item;
  return JSON.stringify(value, sorted) ?? '';
}

/**
 * The text of this experiment, made by changing only what differs in `text`, so that the author's comments and layout
 * stay. A comment whose line is gone moves to the end.
 */
export function rewriteText(text: string, experiment: Experiment): string {
  const rewritten = patched(text, experimentData(experiment)) ?? writeExperiment(experiment);
  if (rewritten === text) return text;
  const kept = new Set(commentsIn(rewritten));
  const orphans = commentsIn(text).filter((comment) => !kept.has(comment));
  return rewritten + orphans.map((comment) => `#${comment}\n`).join('');
}

function patched(original: string, wanted: Data): string | undefined {
  let text = original;
  try {
    for (let pass = 0; pass <= MOST_PASSES; pass++) {
      const present = experimentData(parseExperiment(text));
      if (canonical(present) === canonical(wanted)) return text;
      const document: Document = parseDocument(text, { merge: true });
      document.contents = merge(document, document.contents, present, wanted, 0) as Document['contents'];
      text = document.toString({ lineWidth: 0 });
    }
  } catch {
    // An alias has lost its anchor, or a shorthand has come to mean something that can't be.
  }
  return undefined;
}

function merge(document: Document, node: unknown, before: unknown, after: unknown, depth: number): unknown {
  if (canonical(before) === canonical(after)) return node;
  if (isMap(node) && isData(before) && isData(after)) return mergeMap(document, node, before, after, depth);
  if (isSeq(node) && Array.isArray(before) && Array.isArray(after) && node.items.length === before.length) {
    return mergeList(document, node, before, after, depth);
  }
  const fresh = document.createNode(after, { aliasDuplicateObjects: false });
  visit(fresh, {
    Collection(_, collection, ancestors) {
      collection.flow =
        depth + ancestors.filter(isCollection).length >= FLOW_DEPTH + (isStep(collection.toJSON()) ? 1 : 0);
    },
  });
  if (isNode(node)) Object.assign(fresh, { comment: node.comment, commentBefore: node.commentBefore });
  return fresh;
}

/** `- wait: 2s` reads better than `- { wait: 2s }`. */
const isStep = (value: unknown): boolean => isData(value) && Object.keys(value).length === 1;

function mergeMap(document: Document, map: YAMLMap, before: Data, after: Data, depth: number): YAMLMap {
  for (const key of new Set([...Object.keys(before), ...Object.keys(after)])) {
    if (canonical(before[key]) === canonical(after[key])) continue;
    if (key === 'replicas') for (const count of ['partitions', 'replication.factor']) map.delete(count);
    if (after[key] === undefined) map.delete(key);
    else map.set(key, merge(document, map.get(key, true), before[key], after[key], depth + 1));
  }
  return map;
}

function mergeList(document: Document, list: YAMLSeq, before: unknown[], after: unknown[], depth: number): YAMLSeq {
  const [was, is] = [before.map(canonical), after.map(canonical)];
  const shorter = Math.min(was.length, is.length);
  let start = 0;
  while (start < shorter && was[start] === is[start]) start++;
  let end = 0;
  while (start + end < shorter && was.at(-1 - end) === is.at(-1 - end)) end++;
  const isInPlace = was.length === is.length;
  const items = after.slice(start, after.length - end).map((item, index) => {
    const place = start + index;
    return merge(
      document,
      isInPlace ? list.items[place] : undefined,
      isInPlace ? before[place] : undefined,
      item,
      depth + 1,
    );
  });
  list.items.splice(start, before.length - end - start, ...items);
  return list;
}

function commentsIn(text: string): string[] {
  const document = parseDocument(text);
  const comments: (string | null | undefined)[] = [document.commentBefore];
  visit(document, { Node: (_, node) => void comments.push(node.commentBefore, node.comment) });
  return [...comments, document.comment].flatMap((comment) => comment?.split('\n') ?? []).filter((line) => line.trim());
}
