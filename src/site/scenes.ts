import { join } from 'node:path';
import { type Experiment, readClaims } from '@offset-zero/sim';
import { loadYamlFile } from '../disk/course-files.ts';
import { shelfCache } from '../disk/shelf-cache.ts';
import { blamingFile, InputError } from '../i18n/english/input-error.ts';
import { LANGUAGES, type Language } from '../i18n/language.ts';
import { fillTemplate, type Span, TemplateError } from '../i18n/quiz/template.ts';
import { experimentsOf } from '../widgets/scene/embed/link.ts';
import { type Guess, holdingOptions } from '../widgets/scene/guess.ts';
import type { Scene } from '../widgets/scene/types.ts';
import { courseLibrary } from '../workshop/plan/course.ts';
import { type Library, mapShelves } from '../workshop/plan/library.ts';
import { Place } from '../workshop/plan/place.ts';
import { sceneInFile } from '../workshop/plan/scenes.ts';
import type { Line, Localized } from '../workshop/plan/types.ts';
import { refuseUnknown } from './experiments.ts';

/** Scenes as pages embed them: read at build time, and handed to the widget as plain data in one language. */

export interface LoadedScene {
  scene: Scene<Localized<Line>>;
  /** The file's own prediction. */
  guess: Localized<Guess> | null;
  /** One, or those compared. */
  experiments: Experiment[];
  /** The name of each one's variant, with undefined for the file as written. Null if a mapping of params chose any. */
  variants: (string | undefined)[] | null;
}

const cached = shelfCache<LoadedScene>();

/** Finding the stops takes a run, so every tag, quiz and language shares the result: don't change it. */
export function loadScene(name: string, content = 'content'): LoadedScene {
  const file = join(content, 'scenes', `${name}.yaml`);
  return cached(file, (watch) => {
    const course = courseLibrary(content);
    const library = mapShelves((shelf) => watch(course[shelf]));
    if (!library.scene.find(name)) refuseUnknown('scene', name, library.scene.names());
    return readScene(file, library);
  });
}

function readScene(file: string, library: Library): LoadedScene {
  const place = new Place(loadYamlFile(file));
  const { scene, guess } = blamingFile(file, () => sceneInFile({ place, library, languages: LANGUAGES }));
  const { variant, variants = [variant] } = place.file.data as { variant?: unknown; variants?: unknown[] };
  const isNamed = variants.every((each) => typeof each !== 'object');
  return {
    scene,
    guess,
    experiments: experimentsOf(scene),
    variants: isNamed
      ? variants.map((each) => (each === undefined || each === 'default' ? undefined : String(each)))
      : null,
  };
}

export interface GuessAttributes {
  ask?: string | undefined;
  /** Each is its text, and its claims as under an experiment's `expect`. */
  options?: [string, Record<string, unknown>][] | undefined;
}

export function readGuess(lang: Language, { ask, options }: GuessAttributes): Guess | null {
  if (ask === undefined && options === undefined) return null;
  const isOption = (option: unknown): boolean =>
    Array.isArray(option) && typeof option[0] === 'string' && Object.keys(option[1] ?? {}).length > 0;
  if (!ask || !Array.isArray(options) || options.length < 2 || !options.every(isOption)) {
    throw new InputError("a prediction needs ask=\"…\" and two or more options, each as ['text', { 'query': value }]");
  }
  const line = (template: string): Span[] => {
    try {
      return fillTemplate(lang, template, (name) => {
        throw new TemplateError(`a prediction can't quote {${name}}`);
      });
    } catch (error) {
      throw error instanceof TemplateError ? new InputError(`"${template}": ${error.message}`) : error;
    }
  };
  return {
    question: line(ask),
    options: options.map(([text, claims]) => ({
      text: line(text),
      claims: blamingFile(text, () => readClaims(claims)),
    })),
  };
}

/** The one option that these runs bear out. */
export function answerOf(...[guess, runs]: Parameters<typeof holdingOptions>): number {
  const [answer, ...others] = blamingFile('', () => holdingOptions(guess, runs));
  if (answer !== undefined && others.length === 0) return answer;
  throw new InputError(
    `exactly one option must hold in the run, but ${answer === undefined ? 'none does' : 'several do'}`,
  );
}
