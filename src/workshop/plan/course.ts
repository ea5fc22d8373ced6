import { join } from 'node:path';
import { readTextFile } from '../../files/experiment-file.ts';
import { shelfOf, yamlNames } from '../../files/quiz-file.ts';
import { type Library, mapShelves, SHELF_FOLDERS } from './library.ts';
import { resolvePlanText } from './resolve.ts';
import type { Plan, PlanSummary } from './types.ts';

/** The course's own plans and library, from a content directory. */

export function courseLibrary(content = 'content'): Library {
  return mapShelves((shelf) => shelfOf(join(content, SHELF_FOLDERS[shelf])));
}

export function coursePlanNames(content = 'content'): string[] {
  return yamlNames(join(content, 'workshops'));
}

export function coursePlan(name: string, content = 'content'): Plan {
  const file = join(content, 'workshops', `${name}.yaml`);
  return resolvePlanText({ name: file, text: readTextFile(file) }, courseLibrary(content));
}

export function summaryOf({ name, title, summary, minutes }: Plan): PlanSummary {
  return { name, title, summary, minutes };
}
