import {
  type Experiment,
  experimentData,
  parseExperiment,
  placeReplicas,
  SETTINGS,
  type SettingLevel,
  settingAt,
  writeExperiment,
} from '@offset-zero/sim';
import {
  type Alias,
  type Document,
  isAlias,
  isCollection,
  isMap,
  isNode,
  isSeq,
  type Node,
  parseDocument,
  visit,
  type YAMLMap,
  type YAMLSeq,
} from 'yaml';
import { canonical } from '../state/identity.ts';
import { ParamKeeper, type Varied } from './params.ts';

/** One change can bring another to light, as a new broker moves the replicas of a topic that only gives their number. */
const MOST_PASSES = 3;
/** Where `writeExperiment` also turns from blocks to one line for each item. */
const FLOW_DEPTH = 2;

const LEVELS: Record<string, SettingLevel> = {
  config: 'broker',
  topics: 'topic',
  producers: 'producer',
  consumers: 'consumer',
};
const COUNTS = {
  partitions: (replicas: number[][]): number => replicas.length,
  'replication.factor': (replicas: number[][]): number => replicas[0]?.length ?? 0,
};

type Data = Record<string, unknown>;

const isData = (value: unknown): value is Data => typeof value === 'object' && value !== null && !Array.isArray(value);

/**
 * The text of this experiment, made by changing only what differs in `text`, so that the author's comments, layout
 * and params stay. A comment whose line is gone moves to the end.
 */
export function rewriteText(text: string, experiment: Experiment): string {
  const rewritten =
    patched(text, experiment) ?? patched(withoutAliases(text), experiment) ?? writeExperiment(experiment);
  if (rewritten === text) return text;
  const kept = new Set(commentsIn(rewritten));
  const orphans = commentsIn(text).filter((comment) => !kept.has(comment));
  return rewritten + orphans.map((comment) => `#${comment}\n`).join('');
}

/** For a change that replaces what an alias names. Writing the whole file anew would lose its params and variants. */
function withoutAliases(text: string): string {
  const document = parseDocument(text, { merge: true });
  if (document.errors.length > 0) return text;
  visit(document, { Alias: (_, alias) => copyOf(alias, document) });
  return document.toString({ lineWidth: 0 });
}

function copyOf(alias: Alias, document: Document): Node | undefined {
  const named = alias.resolve(document);
  return named && Object.assign(named.clone() as Node, { anchor: undefined });
}

interface Patch {
  document: Document;
  params: ParamKeeper;
  /** The experiment that the text is to give. */
  experiment: Experiment;
}

/** One place in the file: what the text gives there, by default and in each variant, and what it should give. */
interface Place {
  path: string[];
  before: unknown;
  varied: Varied;
  after: unknown;
}

function within({ path, before, varied, after }: Place, key: string | number, keyAfter = key): Place {
  const part = (data: unknown, name: string | number): unknown => (data as Data | undefined)?.[name];
  return {
    path: [...path, String(key)],
    before: part(before, key),
    varied: new Map([...varied].map(([variant, data]) => [variant, part(data, key)])),
    after: part(after, keyAfter),
  };
}

function patched(original: string, experiment: Experiment): string | undefined {
  let text = original;
  const after = structuredClone(experimentData(experiment));
  try {
    for (let pass = 0; pass <= MOST_PASSES; pass++) {
      const before = experimentData(parseExperiment(text));
      if (canonical(before) === canonical(after)) return text;
      const document: Document = parseDocument(text, { merge: true });
      const params = new ParamKeeper(document, text);
      const whole = { path: [], before, varied: params.varied, after };
      document.contents = merge({ document, params, experiment }, document.contents, whole) as Document['contents'];
      params.finish();
      text = document.toString({ lineWidth: 0 });
    }
  } catch {
    // An alias has lost its anchor, or a shorthand has come to mean something that can't be.
  }
  return undefined;
}

function merge(patch: Patch, written: unknown, place: Place): unknown {
  const { path, before, after } = place;
  if (canonical(before) === canonical(after)) return written;
  const { document, params } = patch;
  // What an alias names is right for its other uses, so this one gets a copy.
  const node = isAlias(written) ? copyOf(written, document) : written;
  if (isMap(node) && isData(before) && isData(after)) return mergeMap(patch, node, place);
  if (isSeq(node) && Array.isArray(before) && Array.isArray(after) && node.items.length === before.length) {
    return mergeList(patch, node, place);
  }
  const fresh = params.reference(node, place) ?? document.createNode(after, { aliasDuplicateObjects: false });
  visit(fresh, {
    Collection(_, collection, ancestors) {
      collection.flow =
        path.length + ancestors.filter(isCollection).length >= FLOW_DEPTH + (isStep(collection.toJSON()) ? 1 : 0);
    },
  });
  if (isNode(node)) Object.assign(fresh, { comment: node.comment, commentBefore: node.commentBefore });
  return fresh;
}

/** `- wait: 2s` reads better than `- { wait: 2s }`. */
const isStep = (value: unknown): boolean => isData(value) && Object.keys(value).length === 1;

function mergeMap(patch: Patch, map: YAMLMap, place: Place): YAMLMap {
  for (const key of new Set([...Object.keys(place.before as Data), ...Object.keys(place.after as Data)])) {
    const field = within(place, key);
    const node = map.get(key, true);
    // The last setting of `config` takes the section with it.
    if (key === 'config' && field.after === undefined && patch.params.hasReference(node)) {
      field.after = {};
      Object.assign(place.after as Data, { config: field.after });
    } else if (field.after === undefined && patch.params.isReference(node)) {
      // A setting that went back to its default is spelled out, or its variants would have nothing to vary.
      field.after = defaultAt(patch.experiment, field.path);
      Object.assign(place.after as Data, { [key]: field.after });
    }
    if (canonical(field.before) === canonical(field.after)) continue;
    if (field.after === undefined) map.delete(key);
    else if (key === 'replicas' && !node) placeAnew(patch, map, field);
    else map.set(key, merge(patch, node, field));
  }
  return map;
}

function defaultAt(experiment: Experiment, [section = '', ...rest]: string[]): unknown {
  const [owner, name = ''] = section === 'config' ? ['config', ...rest] : rest;
  const level = LEVELS[section];
  return level && Object.hasOwn(SETTINGS[level], name) ? settingAt(experiment, `${owner}/${name}`) : undefined;
}

/** A topic that gives only counts keeps to counts, as long as they lead to the wanted replicas. */
function placeAnew(patch: Patch, topic: YAMLMap, replicas: Place): void {
  const lists = replicas.after as number[][];
  const factor = lists[0]?.length ?? 0;
  const usual = lists.map((_, partition) => placeReplicas(patch.experiment.brokers, partition, factor));
  const counts = Object.entries(COUNTS).map(([key, count]) => ({ key, count, node: topic.get(key, true) }));
  if (canonical(usual) === canonical(lists)) {
    for (const { key, count, node } of counts) {
      const [before, after] = [count(replicas.before as number[][]), count(lists)];
      const varied = new Map([...replicas.varied].map(([variant, data]) => [variant, count(data as number[][])]));
      if (before !== after)
        topic.set(key, merge(patch, node, { path: [...replicas.path, key], before, varied, after }));
    }
    return;
  }
  const isVaried = counts.some(({ node }) => patch.params.isReference(node));
  for (const { key } of counts) topic.delete(key);
  topic.set('replicas', merge(patch, undefined, isVaried ? replicas : { ...replicas, varied: new Map() }));
}

/** An item that has changed is taken for the next old one of its kind, so that it keeps its comments and params. */
function mergeList(patch: Patch, list: YAMLSeq, place: Place): YAMLSeq {
  const [was, is] = [place.before, place.after] as [unknown[], unknown[]];
  const [oldTexts, newTexts] = [was.map(canonical), is.map(canonical)];
  const kindOf = (item: unknown): string => (isData(item) ? Object.keys(item).join() : '');
  let next = 0;
  list.items = is.map((item, index) => {
    const same = oldTexts.indexOf(newTexts[index] as string, next);
    const like = was.findIndex(
      (old, at) => at >= next && kindOf(old) === kindOf(item) && !newTexts.includes(oldTexts[at] as string, index),
    );
    const from = was.length === is.length ? index : same >= 0 ? same : like;
    if (from >= 0) next = from + 1;
    return merge(patch, list.items[from], within(place, from, index));
  });
  return list;
}

function commentsIn(text: string): string[] {
  const document = parseDocument(text);
  const comments: (string | null | undefined)[] = [document.commentBefore];
  visit(document, { Node: (_, node) => void comments.push(node.commentBefore, node.comment) });
  return [...comments, document.comment].flatMap((comment) => comment?.split('\n') ?? []).filter((line) => line.trim());
}
