import { nearestName, readYaml, type Yaml } from '@offset-zero/sim';
import * as v from 'valibot';
import type { Reference } from '../i18n/plan/causes.ts';
import { blamingFile, FileError, type FileProblem } from './input-error.ts';
import { issueCause } from './issue-cause.ts';
import { nearestText } from './problem-text.ts';

export type YamlPath = FileProblem['path'];

export interface NamedText {
  /** As a problem should name it. */
  name: string;
  text: string;
}

export function suggestion(name: string, valid: readonly string[]): string {
  return nearestText(nearestName(name, valid));
}

export const pathOf = ({ path }: v.BaseIssue<unknown>): string[] => (path ?? []).map(({ key }) => String(key));

/** A YAML file, to any part of which a problem can be put down. */
export class YamlFile {
  readonly name: string;
  readonly data: unknown;
  readonly #yaml: Yaml;

  constructor({ name, text }: NamedText) {
    this.#yaml = blamingFile(name, () => readYaml(text));
    this.name = name;
    this.data = this.#yaml.data;
  }

  lineOf(path: YamlPath): number {
    return this.#yaml.placeOf(path).line;
  }

  problem(path: YamlPath, cause: FileProblem['cause'], english?: string): FileProblem {
    return { file: this.name, line: this.lineOf(path), path, cause, english };
  }

  refuse(path: YamlPath, english: string, cause: FileProblem['cause'] = { code: 'unworded', detail: english }): never {
    throw new FileError([this.problem(path, cause, english)]);
  }

  /** Refuses a name that `owner`, such as "the experiment has", lacks. */
  refuseName(path: YamlPath, owner: string, kind: Reference, name: string, valid: readonly string[]): never {
    const cause = { code: 'unknown-reference', kind, name, nearest: nearestName(name, valid) } as const;
    return this.refuse(path, `${owner} no ${kind} "${name}"${nearestText(cause.nearest)}`, cause);
  }

  /** Throws a `FileError` with a problem for each part of the data that doesn't fit. */
  read<Schema extends v.GenericSchema>(schema: Schema, data: unknown = this.data): v.InferOutput<Schema> {
    const result = v.safeParse(schema, data, {
      message: ({ expected, received }) => `expected ${expected}, found ${received}`,
    });
    if (result.success) return result.output;
    throw new FileError(result.issues.map((issue) => this.problem(pathOf(issue), issueCause(issue), issue.message)));
  }
}
