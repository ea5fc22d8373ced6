import { type Cause, nearestName } from '@offset-zero/sim';
import * as v from 'valibot';
import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from 'yaml';
// biome-ignore lint/style/noRestrictedImports: only the shape of what can be worded
import type { Reference } from '../i18n/plan/causes.ts';
import { type Fault, FileError } from './input-error.ts';

export type YamlPath = readonly (string | number)[];

export interface NamedText {
  /** As a problem should name it. */
  name: string;
  text: string;
}

export function suggestion(name: string, valid: readonly string[]): string {
  const nearest = nearestName(name, valid);
  return nearest === undefined ? '' : `; the nearest valid name is "${nearest}"`;
}

/** A mapping with these fields and no others. */
export function fields<const Entries extends v.ObjectEntries>(
  entries: Entries,
): v.StrictObjectSchema<Entries, v.ErrorMessage<v.StrictObjectIssue>> {
  return v.strictObject(entries, ({ expected, received }) => {
    if (expected === 'never')
      return `unknown field ${received}${suggestion(received.slice(1, -1), Object.keys(entries))}`;
    return expected === 'Object' ? `expected a mapping, found ${received}` : `${expected} is missing`;
  });
}

/** A missing or unknown field as the engine's own kind of cause, which the site can word. */
export function causeOf({ type, expected, message, path }: v.BaseIssue<unknown>): Cause | string {
  if (!type.endsWith('_object') || expected === 'Object') return message;
  const name = String(path?.at(-1)?.key);
  if (expected !== 'never') return { code: 'missing', name };
  return { code: 'unknown-name', kind: 'field', name, nearest: /name is "(.+)"$/.exec(message)?.[1] };
}

/** A YAML file that can name the line of any of its parts. */
export class YamlFile {
  readonly name: string;
  readonly data: unknown;
  readonly #contents: unknown;
  readonly #lines = new LineCounter();

  constructor({ name, text }: NamedText) {
    const source = text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
    const document = parseDocument(source, { lineCounter: this.#lines, prettyErrors: false, logLevel: 'error' });
    const invalid = (line: number | undefined, reason: string, detail: string): FileError =>
      new FileError(`${name}${line ? `:${line}` : ''}: not valid YAML: ${detail}`, [
        { file: name, line, path: [], cause: { code: 'syntax', reason, detail } },
      ]);
    const [error] = document.errors;
    if (error) throw invalid(this.#lines.linePos(error.pos[0]).line, error.code, error.message);
    try {
      this.data = document.toJS();
      // Throws on an alias that contains itself, which no later walk would survive.
      JSON.stringify(this.data);
    } catch (thrown) {
      throw invalid(undefined, 'BAD_ALIAS', String(thrown).split('\n')[0] ?? '');
    }
    this.name = name;
    this.#contents = document.contents;
  }

  /** Where the deepest part of `path` that the file has begins. */
  lineOf(path: YamlPath): number {
    let node = this.#contents;
    let offset = 0;
    for (const part of path) {
      const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && String(key.value) === `${part}`) : null;
      const start = pair ? pair.key : isSeq(node) ? node.items[Number(part)] : undefined;
      if (!isNode(start)) break;
      offset = start.range?.[0] ?? offset;
      node = pair ? pair.value : start;
    }
    return this.#lines.linePos(offset).line;
  }

  describe(path: YamlPath, cause: string): string {
    return `${this.name}:${this.lineOf(path)}: ${cause}${path.length > 0 ? ` (at ${path.join('.')})` : ''}`;
  }

  refuse(path: YamlPath, cause: string, reason?: Fault['reason']): never {
    throw new FileError(this.describe(path, cause), [this.#fault(path, cause, reason)]);
  }

  /** Refuses a name that `owner`, such as "the experiment has", lacks. */
  refuseName(path: YamlPath, owner: string, kind: Reference, name: string, valid: readonly string[]): never {
    const reason = { code: 'unknown-reference', kind, name, nearest: nearestName(name, valid) } as const;
    return this.refuse(path, `${owner} no ${kind} "${name}"${suggestion(name, valid)}`, reason);
  }

  #fault(path: YamlPath, cause: Fault['cause'], reason: Fault['reason']): Fault {
    return { file: this.name, line: this.lineOf(path), path, cause, reason };
  }

  /** Throws an `InputError` with a line for each part of the data that doesn't fit. */
  read<Schema extends v.GenericSchema>(schema: Schema, data: unknown = this.data): v.InferOutput<Schema> {
    const result = v.safeParse(schema, data, {
      message: ({ expected, received }) => `expected ${expected}, found ${received}`,
    });
    if (result.success) return result.output;
    const pathOf = ({ path }: v.BaseIssue<unknown>): string[] => (path ?? []).map(({ key }) => String(key));
    throw new FileError(
      result.issues.map((issue) => this.describe(pathOf(issue), issue.message)).join('\n'),
      result.issues.map((issue) => this.#fault(pathOf(issue), causeOf(issue), issue)),
    );
  }
}
