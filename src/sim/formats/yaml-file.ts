import * as v from 'valibot';
import { type Document, isScalar, LineCounter, parseDocument, type Scalar, visit } from 'yaml';
import {
  type Cause,
  ExperimentError,
  type FileCause,
  FileError,
  type Path,
  type Problem,
} from '../engine/experiment/problem.ts';
import { issueCause, UNWORDED } from './schema.ts';
import type { NamedText } from './text.ts';
import { offsetOf, offsetOfBadAlias, unclosedBefore } from './yaml-places.ts';

const YAML_OPTIONS = {
  prettyErrors: false,
  merge: true,
  logLevel: 'error',
  // A `!!set` or `!!omap` would arrive as an object with no fields, and so read as empty.
  resolveKnownTags: false,
  // The library's own check takes quadratic time and doesn't name the key.
  uniqueKeys: false,
} as const;

/** The text as a tree, whatever is wrong with it. */
export class YamlText {
  readonly source: string;
  readonly document: Document;
  readonly #lines = new LineCounter();

  constructor(text: string) {
    this.source = text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
    this.document = parseDocument(this.source, { lineCounter: this.#lines, ...YAML_OPTIONS });
  }

  positionAt(offset: number): { line: number; column: number } {
    const { line, col } = this.#lines.linePos(offset);
    return { line: Math.max(line, 1), column: col };
  }
}

/** Throws an `ExperimentError` for what is not sound YAML. `prepare` may change the tree before it becomes data. */
export function readYaml(text: string, prepare?: (document: Document) => void): { yaml: YamlText; data: unknown } {
  const yaml = new YamlText(text);
  const { source, document } = yaml;
  const refuse = (cause: Cause, offset: number): never => {
    throw new ExperimentError([{ ...cause, path: [], ...yaml.positionAt(offset) }]);
  };
  const [error] = document.errors;
  if (error && withPlainSpaces(source) !== source) return readYaml(withPlainSpaces(source), prepare);
  if (error) {
    const opened = unclosedBefore(document, source, error);
    if (opened === undefined)
      return refuse({ code: 'syntax', reason: error.code, detail: error.message }, error.pos[0]);
    refuse({ code: 'syntax', reason: 'MISSING_CHAR', detail: `This ${source[opened]} is never closed` }, opened);
  }
  prepare?.(document);
  const repeated = findRepeatedKey(document);
  if (repeated) refuse({ code: 'repeated', name: String(repeated.value) }, repeated.range?.[0] ?? 0);
  try {
    const data: unknown = document.toJS();
    // Throws on an alias that contains itself, which no later walk would survive.
    JSON.stringify(data);
    return { yaml, data };
  } catch (thrown) {
    const [detail = ''] = (thrown as Error).message.split('\n');
    return refuse({ code: 'syntax', reason: 'BAD_ALIAS', detail }, offsetOfBadAlias(document));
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

/** Runs `work`, and puts down to this file whatever it refuses in an experiment's text or in YAML. */
export function inFile<Result>(file: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof ExperimentError)) throw error;
    throw new FileError(error.problems.map((problem) => ({ ...problem, file })));
  }
}

/** A YAML file that can name the line of any of its parts. Whatever it refuses is a `FileError`. */
export class YamlFile {
  readonly name: string;
  readonly text: string;
  readonly data: unknown;
  readonly #yaml: YamlText;

  constructor({ name, text }: NamedText) {
    const { yaml, data } = inFile(name, () => readYaml(text));
    this.name = name;
    this.text = text;
    this.data = data;
    this.#yaml = yaml;
  }

  /** Where the deepest part of `path` that the file has begins. */
  lineOf(path: Path): number {
    return this.#yaml.positionAt(offsetOf(this.#yaml.document, path)).line;
  }

  problem(path: Path, cause: FileCause): Problem<FileCause> {
    return { ...cause, file: this.name, line: this.lineOf(path), column: undefined, path };
  }

  /** A text is the cause in the caller's own words. */
  refuse(path: Path, cause: FileCause | string): never {
    throw new FileError([this.problem(path, typeof cause === 'string' ? { code: 'unworded', detail: cause } : cause)]);
  }

  /** Runs `work`, and reports the engine's refusal against this part of the file. */
  blaming<Result>(path: Path, work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      const [problem] = error instanceof ExperimentError ? error.problems : [];
      if (!problem) throw error;
      return this.refuse([...path, ...problem.path], problem);
    }
  }

  /** Refuses each part of the data that doesn't fit. The data lies at `path`. */
  read<Schema extends v.GenericSchema>(
    schema: Schema,
    data: unknown = this.data,
    path: Path = [],
  ): v.InferOutput<Schema> {
    const result = v.safeParse(schema, data, { abortPipeEarly: true, message: UNWORDED });
    if (result.success) return result.output;
    throw new FileError(
      result.issues.map((issue) =>
        this.problem([...path, ...(issue.path ?? []).map(({ key }) => String(key))], issueCause(issue)),
      ),
    );
  }
}
