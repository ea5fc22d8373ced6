import { join } from 'node:path';
import { loadYamlFile, shelfOf, yamlNames } from '../../disk/course-files.ts';
import { readTextFile } from '../../disk/text-file.ts';
import { blamingFile } from '../../i18n/english/input-error.ts';
import { type Library, mapShelves, SHELF_FOLDERS } from './library.ts';
import { resolvePlanText } from './resolve.ts';
import { BLOCKS } from './schema.ts';
import type { Plan, PlanSummary } from './types.ts';

/** The course's own plans and library, from a content directory. */

export function courseLibrary(content = 'content'): Library {
  return mapShelves((shelf) => shelfOf(join(content, SHELF_FOLDERS[shelf])));
}

export function coursePlanNames(content = 'content'): string[] {
  return yamlNames(join(content, 'workshops'));
}

/** What `use` can name, as `acks/night`. */
export function courseBlocks(content = 'content'): string[] {
  const folder = join(content, SHELF_FOLDERS.block);
  return yamlNames(folder).flatMap((name) => {
    const file = join(folder, `${name}.yaml`);
    const { blocks } = blamingFile(file, () => loadYamlFile(file).read(BLOCKS));
    return Object.keys(blocks).map((block) => `${name}/${block}`);
  });
}

export function coursePlan(name: string, content = 'content'): Plan {
  const file = join(content, 'workshops', `${name}.yaml`);
  return resolvePlanText({ name: file, text: readTextFile(file) }, courseLibrary(content));
}

export function summaryOf({ name, title, summary, minutes }: Plan): PlanSummary {
  return { name, title, summary, minutes };
}
