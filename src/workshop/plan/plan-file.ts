import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Shelf } from '@offset-zero/sim';
import { readTextFile } from '../../disk/text-file.ts';
import { InputError } from '../../i18n/english/input-error.ts';
import { LIBRARY_PATH, planPath } from './addresses.ts';
import { isYamlName, openLibrary, type PublishedLibrary, stemOf } from './library.ts';
import { readPlan } from './read-plan.ts';
import { resolvePlanText } from './resolve.ts';
import type { Plan } from './types.ts';

function readPublished(site: string, path: string): unknown {
  try {
    return JSON.parse(readFileSync(join(site, path), 'utf8'));
  } catch {
    throw new InputError(`${join(site, path)} is missing or damaged. Build, install or copy Offset Zero again.`);
  }
}

function filesBeside(plan: string): Shelf {
  const folder = dirname(plan);
  const entries = readdirSync(folder).filter(isYamlName);
  const paths = new Map(entries.map((entry) => [stemOf(entry), join(folder, entry)]));
  return {
    names: () => [...paths.keys()],
    find(stem) {
      const name = paths.get(stem);
      return name === undefined ? undefined : { name, text: readTextFile(name) };
    },
  };
}

/** An instructor's plan, with the files beside it and the library in the built site. Throws an `InputError`. */
export function loadPlanFile(path: string, site: string): Plan {
  const plan = { name: path, text: readTextFile(path) };
  return resolvePlanText(plan, openLibrary(readPublished(site, LIBRARY_PATH) as PublishedLibrary), filesBeside(path));
}

export function loadPublishedPlan(site: string, name: string): Plan {
  return readPlan(readPublished(site, planPath(name)));
}
