import { type Cause, ExperimentError, QueryError } from '@offset-zero/sim';
import * as v from 'valibot';
import { FileError, type FileProblem } from '../../files/input-error.ts';
import { issueCause } from '../../files/issue-cause.ts';
import { pathOf, type YamlFile, type YamlPath } from '../../files/yaml-file.ts';
import type { PlanCause, PlanLimit } from '../../i18n/plan/causes.ts';
import { TemplateError } from '../../i18n/quiz/template.ts';
import { PLAN_LIMITS } from './limits.ts';
import { pastLimit } from './problem.ts';

/** A part of a file, to which a problem can be put down. */
export class Place {
  readonly file: YamlFile;
  readonly path: YamlPath;

  constructor(file: YamlFile, path: YamlPath = []) {
    this.file = file;
    this.path = path;
  }

  at(...parts: YamlPath): Place {
    return new Place(this.file, [...this.path, ...parts]);
  }

  problem(cause: PlanCause | Cause): FileProblem {
    return this.file.problem(this.path, cause);
  }

  refuse(cause: PlanCause | Cause, english?: string): never {
    throw new FileError([this.file.problem(this.path, cause, english)]);
  }

  limit(limit: PlanLimit, amount: number): void {
    if (amount > PLAN_LIMITS[limit]) this.refuse(pastLimit(limit));
  }

  read<Schema extends v.GenericSchema>(schema: Schema, data: unknown): v.InferOutput<Schema> {
    const result = v.safeParse(schema, data, { abortPipeEarly: true });
    if (result.success) return result.output;
    throw new FileError(result.issues.map((issue) => this.at(...pathOf(issue)).problem(issueCause(issue))));
  }

  /** Runs `work`, and puts down to this place whatever the engine or a template refuses. */
  blaming<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      if (error instanceof QueryError) this.refuse({ code: 'bad-query', query: error.query, part: error.part });
      if (error instanceof TemplateError) this.refuse({ code: 'bad-markup' });
      const [problem] = error instanceof ExperimentError ? error.problems : [];
      if (!problem) throw error;
      return this.refuse(
        problem.code === 'over-limit' && problem.limit === 'events' ? pastLimit('runEvents') : problem,
      );
    }
  }
}
