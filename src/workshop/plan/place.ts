import {
  ExperimentError,
  type FileCause,
  FileError,
  type NamedText,
  type Path,
  type PlanLimit,
  QueryError,
  unknownReference,
  type YamlFile,
} from '@offset-zero/sim';
import type * as v from 'valibot';
import { TemplateError } from '../../i18n/quiz/template.ts';
import type { Library } from './library.ts';
import { PLAN_LIMITS, pastLimit } from './limits.ts';

/** A part of a file, to which a problem can be put down. */
export class Place {
  readonly file: YamlFile;
  readonly path: Path;

  constructor(file: YamlFile, path: Path = []) {
    this.file = file;
    this.path = path;
  }

  at(...parts: Path): Place {
    return new Place(this.file, [...this.path, ...parts]);
  }

  refuse(cause: FileCause): never {
    return this.file.refuse(this.path, cause);
  }

  /** The file of this kind that is named here. */
  find(library: Library, kind: 'experiment' | 'scene' | 'quiz' | 'block', name: string): NamedText {
    try {
      return library[kind].find(name) ?? this.refuse(unknownReference(kind, name, library[kind].names()));
    } catch (error) {
      const [problem] = error instanceof FileError ? error.problems : [];
      if (problem?.code !== 'other-file') throw error;
      return this.refuse({ code: 'other-file', found: problem.found, wanted: kind, name });
    }
  }

  limit(limit: PlanLimit, amount: number): void {
    if (amount > PLAN_LIMITS[limit]) this.refuse(pastLimit(limit));
  }

  read<Schema extends v.GenericSchema>(schema: Schema, data: unknown): v.InferOutput<Schema> {
    return this.file.read(schema, data, this.path);
  }

  /** Runs `work`, and puts down to this place whatever the engine or a template refuses. */
  blaming<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      if (error instanceof QueryError)
        this.refuse({ code: 'bad-query', query: error.query, part: error.part, nearest: error.nearest });
      if (error instanceof TemplateError) this.refuse({ code: 'bad-markup' });
      const [problem] = error instanceof ExperimentError ? error.problems : [];
      if (!problem) throw error;
      return this.refuse(
        problem.code === 'over-limit' && problem.limit === 'events' ? pastLimit('runEvents') : problem,
      );
    }
  }
}
