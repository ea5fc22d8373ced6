import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, sep } from 'node:path';
import type { NamedText, Shelf } from '@offset-zero/sim';
import { loadYamlFile } from '../../disk/course-files.ts';
import { PACKAGE_ROOT } from '../../disk/package-root.ts';
import { expectKind, isFolder, readBytes, readTextFile } from '../../disk/text-file.ts';
import { blamingFile, InputError } from '../../i18n/english/input-error.ts';
import { LANGUAGES } from '../../i18n/language.ts';
import { planPath } from './addresses.ts';
import { courseLibrary } from './course.ts';
import { isYamlName, type Library, stemOf } from './library.ts';
import { PLAN_LIMITS } from './limits.ts';
import { isPictureName, type PictureShelf } from './pictures.ts';
import { Place } from './place.ts';
import { readPlan } from './read-plan.ts';
import { ownLibrary, resolvePlanText } from './resolve.ts';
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

export function yamlFilesIn(folder: string): string[] {
  return readdirSync(folder)
    .filter(isYamlName)
    .sort()
    .map((name) => join(folder, name));
}

interface Listener {
  /** Hears of each picture and each folder that is looked for, whether or not it is there. */
  onAsked?(path: string): void;
  /** Hears of each YAML file that another one names. */
  onRead?(file: NamedText): void;
}

/** The files in this one's folder by name, and any other by its path from there. */
function filesBeside(file: string, { onAsked, onRead }: Listener = {}): Shelf {
  const byStem = (within: string): Map<string, string> => {
    const folder = isAbsolute(within) ? within : join(dirname(file), within);
    onAsked?.(folder);
    return new Map(isFolder(folder) ? yamlFilesIn(folder).map((name) => [stemOf(name), name]) : []);
  };
  return {
    names: () => [...byStem('.').keys()],
    find(path) {
      const name = byStem(dirname(path.replaceAll('\\', '/'))).get(stemOf(path));
      if (name === undefined) return undefined;
      const found = { name, text: readTextFile(name) };
      onRead?.(found);
      return found;
    },
  };
}

/** The course's files, as the package has them. */
export function shippedLibrary(): Library {
  return courseLibrary(join(PACKAGE_ROOT, 'content'));
}

/** The files in the folder of this one, in front of the course's. */
export function libraryBeside(file: string, listener?: Listener): Library {
  return ownLibrary(shippedLibrary(), filesBeside(file, listener));
}

function realPathOf(path: string): string | undefined {
  try {
    return realpathSync(path);
  } catch {
    return undefined;
  }
}

export function picturesBeside(plan: string, { onAsked }: Listener = {}): PictureShelf {
  const folder = dirname(plan);
  return {
    names: () => readdirSync(folder).filter(isPictureName),
    find(name) {
      const path = join(folder, name);
      onAsked?.(path);
      // A name that came from macOS may be decomposed.
      const real = realPathOf(path) ?? realPathOf(join(folder, name.normalize('NFD')));
      if (real === undefined) return undefined;
      // By the real paths, since a link may lead anywhere.
      const root = realpathSync(folder);
      const within = relative(root, real);
      if (within.split(sep)[0] === '..' || join(root, within) !== real) return 'outside';
      return statSync(real).isFile() ? (readBytes(real, PLAN_LIMITS.pictureBytes) ?? 'too-large') : undefined;
    },
  };
}

/** An instructor's plan, with the files beside it. Throws an `InputError`. */
export function loadPlanFile(path: string, listener?: Listener): Plan {
  const text = readTextFile(path);
  expectKind(path, text, 'plan');
  return resolvePlanText({ name: path, text }, libraryBeside(path, listener), picturesBeside(path, listener));
}

/** An author's scene, in the languages that it is written in, with its experiment found as a plan's is. Throws an `InputError`. */
export function loadSceneFile(path: string, course: Library, listener?: Listener): ReturnType<typeof sceneInFile> {
  expectKind(path, readTextFile(path), 'scene');
  const place = new Place(loadYamlFile(path));
  return blamingFile(path, () => {
    const head = place.read(VERSION, place.file.data);
    const languages = LANGUAGES.filter((language) => head[language]);
    if (languages.length === 0) place.refuse({ code: 'no-language' });
    return sceneInFile({ place, library: ownLibrary(course, filesBeside(path, listener)), languages });
  });
}

export function loadPublishedPlan(site: string, name: string): Plan {
  return readPlan(readPublished(site, planPath(name)));
}
