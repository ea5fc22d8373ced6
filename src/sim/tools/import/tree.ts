import { isAlias, isMap, isScalar, isSeq, LineCounter, parseAllDocuments } from 'yaml';
import { type Entry, entryOf } from './properties.ts';
import { placeOf, type Report } from './report.ts';
import type { Place } from './types.ts';

/** A YAML or JSON value with its anchors and merges resolved. A field's place is that of its key. */
export interface Tree extends Place {
  text?: string;
  /** Whether the text's lines are the file's own, beginning on the next. */
  isLiteral?: boolean;
  tag?: string | undefined;
  fields?: Map<string, Tree>;
  items?: Tree[];
  /** How many values it has once its aliases are written out. */
  size: number;
}

export interface Line extends Place {
  text: string;
}

/** Aliases of aliases can stand for billions of values. */
const MOST_VALUES = 2_000_000;
/** A value that Maven or a template engine fills in. As it stands it is broken YAML, or a mapping with no value in it. */
const TEMPLATE = /(: +)(?:@[\w.-]+@|\{\{[^{}]*\}\})(?=\s*(?:#.*)?$)/;
// Every value stays as typed, so that `007` is a topic's name and not 7.
const YAML_OPTIONS = { schema: 'failsafe', uniqueKeys: false, prettyErrors: false, logLevel: 'silent' } as const;

/** The documents in these lines. The parser's own messages quote the text, so only their place is passed on. */
export function parseTrees(lines: readonly Line[], report: Report): Tree[] {
  const lineCounter = new LineCounter();
  const placeAt = (offset: number): Place =>
    placeOf(lines[Math.min(Math.max(lineCounter.linePos(offset).line, 1), lines.length) - 1] as Line);
  const anchors = new Map<string, Tree>();
  let fault: Parameters<Report['refuse']>[0] | undefined;

  const convert = (node: unknown, place: Place, isTop: boolean = false): Tree => {
    const placeOfNode = (own: unknown): Place => placeAt((own as { range?: number[] } | null)?.range?.[0] ?? 0);
    if (isAlias(node)) {
      const target = anchors.get(node.source);
      if (!target) fault ??= { code: 'broken-yaml', ...place };
      return target?.isLiteral ? target : { size: 1, ...target, ...place };
    }
    const tree: Tree = { ...place, size: 1 };
    if (isScalar(node)) {
      const text = String(node.value ?? '');
      if (node.type !== 'PLAIN' || !/^(~|null|)$/.test(text)) tree.text = text;
      tree.isLiteral = node.type === 'BLOCK_LITERAL';
    } else if (isSeq(node)) {
      tree.items = node.items.map((item) => convert(item, placeOfNode(item)));
    } else if (isMap(node)) {
      const [own, merged] = [new Map<string, Tree>(), new Map<string, Tree>()];
      for (const { key, value } of node.items) {
        const name = convert(key, place).text ?? '';
        const field = convert(value, placeOfNode(key));
        // Two files with nothing between them.
        if (isTop && own.has(name)) fault ??= { code: 'ambiguous-paste', ...placeOf(field) };
        const earlier = own.get(name)?.fields;
        if (earlier && field.fields) fault ??= { code: 'broken-yaml', ...placeOf(field) };
        if (name !== '<<') own.set(name, field);
        else for (const pair of (field.items ?? [field]).toReversed().flatMap(fieldsOf)) merged.set(...pair);
      }
      tree.fields = new Map([...merged, ...own]);
    } else return tree;
    tree.tag = node.tag;
    for (const part of tree.items ?? tree.fields?.values() ?? []) tree.size += part.size;
    if (tree.size > MOST_VALUES) throw new RangeError();
    if (node.anchor) anchors.set(node.anchor, tree);
    return tree;
  };

  try {
    const source = lines.map(({ text }) => text.replace(TEMPLATE, "$1'{{template}}'")).join('\n');
    const trees = parseAllDocuments(source, { lineCounter, ...YAML_OPTIONS }).map(({ errors: [error], contents }) => {
      if (error) fault ??= { code: 'broken-yaml', ...placeAt(error.pos[0]) };
      return convert(contents, placeAt(contents?.range[0] ?? 0), true);
    });
    return fault ? (report.refuse(fault) ?? []) : trees.filter(({ size }) => size > 1);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return report.refuse({ code: 'broken-yaml', ...placeAt(0) }) ?? [];
  }
}

export function at(tree: Tree | undefined, ...path: string[]): Tree | undefined {
  return path.reduce((part, name) => part?.fields?.get(name), tree);
}

export function textAt(tree: Tree | undefined, ...path: string[]): string | undefined {
  return at(tree, ...path)?.text;
}

export function fieldsOf(tree: Tree | undefined): [string, Tree][] {
  return [...(tree?.fields ?? [])];
}

/** A list's items, or the one value that stands where a list may. */
export function itemsOf(tree: Tree | undefined): Tree[] {
  return tree?.items ?? (tree && (tree.text !== undefined || tree.fields) ? [tree] : []);
}

/** The tree and all that is in it. */
export function partsOf(tree: Tree | undefined): Tree[] {
  return tree ? [tree, ...[...(tree.items ?? tree.fields?.values() ?? [])].flatMap(partsOf)] : [];
}

export function linesOf({ text = '', file, line, isLiteral }: Tree): Line[] {
  return text.split('\n').map((own, index) => ({ text: own, file, line: isLiteral ? line + 1 + index : line }));
}

/** One field as a setting. */
export function entryAt(tree: Tree | undefined, name: string): Entry | undefined {
  const field = at(tree, name);
  return field?.text === undefined ? undefined : entryOf(name, field.text, field);
}

/** Each value under the keys that lead to it, joined as Spring and Quarkus join them. */
export function flatten(tree: Tree | undefined, path: string = ''): Entry[] {
  if (tree?.text !== undefined) return [entryOf(path, tree.text, tree)];
  if (tree?.items) return tree.items.flatMap((item, index) => flatten(item, `${path}[${index}]`));
  return fieldsOf(tree).flatMap(([name, field]) => flatten(field, path ? `${path}.${name}` : name));
}

export interface Document {
  label: string;
  tree: Tree;
}
