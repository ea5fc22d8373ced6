import { type Document, isAlias, isMap, isScalar, LineCounter, parseDocument, type Scalar, visit } from 'yaml';
import { LIMITS } from './limits.ts';
import { offsetOf, offsetOfBadAlias, unclosedBefore } from './places.ts';
import { ExperimentError, type Path, type Problem } from './problem.ts';
import { readExperiment } from './read.ts';
import type { Experiment, Params } from './types.ts';

const YAML_OPTIONS = {
  prettyErrors: false,
  merge: true,
  logLevel: 'error',
  // A `!!set` or `!!omap` would arrive as an object with no fields, and so read as empty.
  resolveKnownTags: false,
  // The library's own check takes quadratic time and doesn't name the key.
  uniqueKeys: false,
} as const;

interface TextPlace {
  line: number;
  column: number;
}

function readYaml(text: string): { source: string; document: Document; placeAt(offset: number): TextPlace } {
  const lineCounter = new LineCounter();
  const source = text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  const placeAt = (offset: number): TextPlace => {
    const { line, col } = lineCounter.linePos(offset);
    return { line: Math.max(line, 1), column: col };
  };
  return { source, document: parseDocument(source, { lineCounter, ...YAML_OPTIONS }), placeAt };
}

/** Finds paths in the text of an experiment, for what is found wrong with it after it has been read. */
export function placesIn(text: string): (path: Path) => TextPlace {
  const { document, placeAt } = readYaml(text);
  return (path) => placeAt(offsetOf(document, path));
}

/** Reads the text of an experiment file. Throws an `ExperimentError` whose problems carry lines and columns. */
export function parseExperiment(text: string, params: Params = {}): Experiment {
  if (text.length > LIMITS.fileCharacters) {
    throw new ExperimentError([{ code: 'over-limit', limit: 'fileCharacters', path: [] }]);
  }
  const { source, document, placeAt } = readYaml(text);
  const placed = (problem: Problem, offset: number): Problem => ({ ...problem, ...placeAt(offset) });
  const [error] = document.errors;
  if (error && withPlainSpaces(source) !== source) return parseExperiment(withPlainSpaces(source), params);
  if (error) {
    const opened = unclosedBefore(document, source, error);
    const problem =
      opened === undefined
        ? syntaxProblem(error.code, error.message)
        : syntaxProblem('MISSING_CHAR', `This ${source[opened]} is never closed`);
    throw new ExperimentError([placed(problem, opened ?? error.pos[0])]);
  }
  keepRecordTextAsTyped(document);
  const repeated = findRepeatedKey(document);
  if (repeated) {
    throw new ExperimentError([
      placed({ code: 'repeated', name: String(repeated.value), path: [] }, repeated.range?.[0] ?? 0),
    ]);
  }
  try {
    return readExperiment(toData(document), params);
  } catch (thrown) {
    if (!(thrown instanceof ExperimentError)) throw thrown;
    const problems = thrown.problems.map((problem) =>
      placed(
        problem,
        problem.code === 'syntax' ? offsetOfBadAlias(document) : offsetOf(document, problem.path, params),
      ),
    );
    throw new ExperimentError(problems.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)));
  }
}

/** Text copied from a web page may have no-break spaces in a line's indent or after its key. Values keep theirs. */
function withPlainSpaces(source: string): string {
  return source.replace(/^[ \u00A0-]*(?:[\w.][\w.-]*:\u00A0+)?/gm, (start) => start.replaceAll('\u00A0', ' '));
}

function syntaxProblem(reason: string, detail: string): Problem {
  return { code: 'syntax', reason, detail, path: [] };
}

function toData(document: Document): unknown {
  try {
    const data: unknown = document.toJS();
    // Throws on an alias that contains itself, which no later walk would survive.
    JSON.stringify(data);
    return data;
  } catch (thrown) {
    const [detail = ''] = (thrown instanceof Error ? thrown.message : String(thrown)).split('\n');
    throw new ExperimentError([syntaxProblem('BAD_ALIAS', detail)]);
  }
}

/** Keys are bytes: YAML would turn `007` into 7 and `1.50` into 1.5, and the record would go to another partition. */
function keepRecordTextAsTyped(document: Document): void {
  const anchors = new Map<string, Scalar>();
  const paramsInRecords = new Set<unknown>();
  const restore = (written: unknown): void => {
    const node = isAlias(written) ? anchors.get(written.source) : written;
    if (!isScalar(node) || node.value === null || node.source === undefined) return;
    node.value = node.source;
    if (node.source.startsWith('$')) paramsInRecords.add(node.source.slice(1));
  };
  visit(document, {
    Scalar(_, node) {
      if (node.anchor) anchors.set(node.anchor, node);
      // Leading zeros belong to a name as much as to a key; where a number is wanted, digits still read as one.
      if (/^0\d+$/.test(node.source ?? '')) restore(node);
    },
    Pair(_, { key, value }) {
      const field = isScalar(key) ? key.value : undefined;
      if (field === 'key' || field === 'value') restore(value);
      if (field === 'headers' && isMap(value)) for (const header of value.items) restore(header.value);
    },
  });
  const variants = document.get('variants');
  for (const params of [document.get('params'), ...(isMap(variants) ? variants.items.map(({ value }) => value) : [])]) {
    for (const { key, value } of isMap(params) ? params.items : []) {
      if (isScalar(key) && paramsInRecords.has(key.value)) restore(value);
    }
  }
}

function findRepeatedKey(document: Document): Scalar | undefined {
  let repeated: Scalar | undefined;
  visit(document, {
    Map(_, { items }) {
      const seen = new Set<string>();
      for (const { key } of items) {
        if (!isScalar(key)) continue;
        if (seen.has(String(key.value))) repeated ??= key;
        seen.add(String(key.value));
      }
    },
  });
  return repeated;
}
