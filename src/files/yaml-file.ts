import { nearestName } from '@offset-zero/sim';
import * as v from 'valibot';
import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from 'yaml';
import { InputError, readTextFile } from './experiment-file.ts';

export type YamlPath = readonly (string | number)[];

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

/** A YAML file that can name the line of any of its parts. */
export class YamlFile {
  readonly name: string;
  readonly data: unknown;
  readonly #contents: unknown;
  readonly #lines = new LineCounter();

  constructor(name: string) {
    const text = readTextFile(name).replace(/\r\n?/g, '\n');
    const document = parseDocument(text, { lineCounter: this.#lines, prettyErrors: false, logLevel: 'error' });
    const [error] = document.errors;
    if (error)
      throw new InputError(`${name}:${this.#lines.linePos(error.pos[0]).line}: not valid YAML: ${error.message}`);
    try {
      this.data = document.toJS();
      // Throws on an alias that contains itself, which no later walk would survive.
      JSON.stringify(this.data);
    } catch (thrown) {
      throw new InputError(`${name}: not valid YAML: ${String(thrown).split('\n')[0]}`);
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

  refuse(path: YamlPath, cause: string): never {
    throw new InputError(this.describe(path, cause));
  }

  /** Throws an `InputError` with a line for each part of the data that doesn't fit. */
  read<Schema extends v.GenericSchema>(schema: Schema, data: unknown = this.data): v.InferOutput<Schema> {
    const result = v.safeParse(schema, data, {
      message: ({ expected, received }) => `expected ${expected}, found ${received}`,
    });
    if (result.success) return result.output;
    const lines = result.issues.map(({ path = [], message }) =>
      this.describe(
        path.map(({ key }) => String(key)),
        message,
      ),
    );
    throw new InputError(lines.join('\n'));
  }
}
