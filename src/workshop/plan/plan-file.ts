import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import type { Shelf } from '@offset-zero/sim';
import { loadYamlFile } from '../../disk/course-files.ts';
import { readTextFile } from '../../disk/text-file.ts';
import { blamingFile, InputError } from '../../i18n/english/input-error.ts';
import { LANGUAGES, type Language } from '../../i18n/language.ts';
import { LIBRARY_PATH, planPath } from './addresses.ts';
import { isYamlName, type Library, openLibrary, type PublishedLibrary, stemOf, withOwnFiles } from './library.ts';
import { Place } from './place.ts';
import { readPlan } from './read-plan.ts';
import { resolvePlanText } from './resolve.ts';
import { sceneInFile } from './scenes.ts';
import { VERSION } from './schema.ts';
import type { Plan } from './types.ts';

function readPublished(site: string, path: string): unknown {
  try {
    return JSON.parse(readFileSync(join(site, path), 'utf8'));
  } catch {
    throw new InputError(`${join(site, path)} is missing or damaged. Build, install or copy Offset Zero again.`);
  }
}

export function publishedLibrary(site: string): Library {
  return openLibrary(readPublished(site, LIBRARY_PATH) as PublishedLibrary);
}

function yamlFilesIn(folder: string): Map<string, string> {
  const isFolder = existsSync(folder) && statSync(folder).isDirectory();
  const entries = isFolder ? readdirSync(folder).filter(isYamlName) : [];
  return new Map(entries.map((entry) => [stemOf(entry), join(folder, entry)]));
}

/** The files in this one's folder by name, and any other by its path from there. */
export function filesBeside(file: string): Shelf {
  const folder = dirname(file);
  return {
    names: () => [...yamlFilesIn(folder).keys()],
    find(path) {
      const within = dirname(path.replaceAll('\\', '/'));
      const name = yamlFilesIn(isAbsolute(within) ? within : join(folder, within)).get(stemOf(path));
      return name === undefined ? undefined : { name, text: readTextFile(name) };
    },
  };
}

/** An instructor's plan, with the files beside it and the library in the built site. Throws an `InputError`. */
export function loadPlanFile(path: string, site: string): Plan {
  const plan = { name: path, text: readTextFile(path) };
  return resolvePlanText(plan, publishedLibrary(site), filesBeside(path));
}

/** An author's scene, in the languages that it is written in, with its experiment found as a plan's is. Throws an `InputError`. */
export function loadSceneFile(
  path: string,
  course: Library,
): ReturnType<typeof sceneInFile> & { languages: Language[] } {
  const place = new Place(loadYamlFile(path));
  return blamingFile(path, () => {
    const head = place.read(VERSION, place.file.data);
    const languages = LANGUAGES.filter((language) => head[language]);
    if (languages.length === 0) place.refuse({ code: 'no-language' });
    return { ...sceneInFile({ place, library: withOwnFiles(course, filesBeside(path)), languages }), languages };
  });
}

export function loadPublishedPlan(site: string, name: string): Plan {
  return readPlan(readPublished(site, planPath(name)));
}
