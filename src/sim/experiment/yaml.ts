import { type Document, isScalar, LineCounter, parseDocument, type Scalar, visit } from 'yaml';
import { offsetOf, offsetOfBadAlias, unclosedBefore } from './places.ts';
import { type Cause, ExperimentError, type Path } from './problem.ts';

/** The one reader of the YAML files that people write: experiments, quizzes, plans and the rest. */

const YAML_OPTIONS = {
  prettyErrors: false,
  merge: true,
  logLevel: 'error',
  // A `!!set` or `!!omap` would arrive as an object with no fields, and so read as empty.
  resolveKnownTags: false,
  // The library's own check takes quadratic time and doesn't name the key.
  uniqueKeys: false,
} as const;

export interface TextPlace {
  line: number;
  column: number;
}

export interface Yaml {
  data: unknown;
  /** Where the deepest part of `path` that the text has begins. `given` are params whose values come from elsewhere. */
  placeOf(path: Readonly<Path>, given?: object): TextPlace;
}

/** `adjust` may change the document before it becomes data. Throws an `ExperimentError` with a line and a column. */
export function readYaml(text: string, adjust?: (document: Document) => void): Yaml {
  const lineCounter = new LineCounter();
  const source = text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  const document = parseDocument(source, { lineCounter, ...YAML_OPTIONS });
  const placeAt = (offset: number): TextPlace => {
    const { line, col } = lineCounter.linePos(offset);
    return { line: Math.max(line, 1), column: col };
  };
  const refusal = (cause: Cause, offset: number): Error =>
    new ExperimentError([{ ...cause, path: [], ...placeAt(offset) }]);
  const [error] = document.errors;
  if (error && withPlainSpaces(source) !== source) return readYaml(withPlainSpaces(source), adjust);
  if (error) {
    const opened = unclosedBefore(document, source, error);
    if (opened === undefined)
      throw refusal({ code: 'syntax', reason: error.code, detail: error.message }, error.pos[0]);
    throw refusal({ code: 'syntax', reason: 'MISSING_CHAR', detail: `This ${source[opened]} is never closed` }, opened);
  }
  adjust?.(document);
  const repeated = findRepeatedKey(document);
  if (repeated) throw refusal({ code: 'repeated', name: String(repeated.value) }, repeated.range?.[0] ?? 0);
  try {
    const data: unknown = document.toJS();
    // Throws on an alias that contains itself, which no later walk would survive.
    JSON.stringify(data);
    return { data, placeOf: (path, given) => placeAt(offsetOf(document, path, given)) };
  } catch (thrown) {
    const [detail = ''] = (thrown as Error).message.split('\n');
    throw refusal({ code: 'syntax', reason: 'BAD_ALIAS', detail }, offsetOfBadAlias(document));
  }
}

/** Text copied from a web page may have no-break spaces in a line's indent or after its key. Values keep theirs. */
function withPlainSpaces(source: string): string {
  return source.replace(/^[ \u00A0-]*(?:[\w.][\w.-]*:\u00A0+)?/gm, (start) => start.replaceAll('\u00A0', ' '));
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
