import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, type Node, parseDocument, visit } from 'yaml';
import { LIMITS } from './limits.ts';
import { ExperimentError, type Path, type Problem } from './problem.ts';
import { readExperiment } from './read.ts';
import type { Experiment, Params } from './types.ts';

/** Reads the text of an experiment file. Throws an `ExperimentError` whose problems carry lines and columns. */
export function parseExperiment(text: string, params: Params = {}): Experiment {
  if (text.length > LIMITS.fileCharacters) {
    throw new ExperimentError([{ code: 'over-limit', limit: 'fileCharacters', path: [] }]);
  }
  const lineCounter = new LineCounter();
  const source = text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  const document = parseDocument(source, { lineCounter, prettyErrors: false, merge: true, logLevel: 'error' });
  const placed = (problem: Problem, offset: number): Problem => {
    const { line, col } = lineCounter.linePos(offset);
    return { ...problem, line: Math.max(line, 1), column: col };
  };
  const [error] = document.errors;
  if (error) throw new ExperimentError([placed(syntaxProblem(error.code, error.message), error.pos[0])]);
  keepRecordTextAsTyped(document);
  try {
    return readExperiment(toData(document), params);
  } catch (thrown) {
    if (!(thrown instanceof ExperimentError)) throw thrown;
    const problems = thrown.problems.map((problem) => placed(problem, offsetOf(document, problem.path)));
    throw new ExperimentError(problems.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)));
  }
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
  const restore = (node: unknown): void => {
    if (isScalar(node) && node.value !== null && node.source !== undefined) node.value = node.source;
  };
  visit(document, {
    Pair(_, { key, value }) {
      const field = isScalar(key) ? key.value : undefined;
      if (field === 'key' || field === 'value') restore(value);
      if (field === 'headers' && isMap(value)) for (const header of value.items) restore(header.value);
    },
  });
}

/** Where the deepest part of `path` that the file has begins. */
function offsetOf(document: Document, path: Path): number {
  let node: unknown = document.contents;
  let offset = isNode(node) ? (node.range?.[0] ?? 0) : 0;
  for (const part of path) {
    const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && String(key.value) === String(part)) : null;
    const start = pair ? pair.key : isSeq(node) ? node.items[Number(part)] : undefined;
    if (!isNode(start)) break;
    offset = (start as Node).range?.[0] ?? offset;
    node = pair ? pair.value : start;
  }
  return offset;
}
