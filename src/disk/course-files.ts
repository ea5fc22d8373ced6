import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import {
  type Experiment,
  type LoadedQuiz,
  type Params,
  parseExperiment,
  readQuiz,
  type Shelf,
  unknownName,
  YamlFile,
} from '@offset-zero/sim';
import { blamingFile, refuseFile } from '../i18n/english/input-error.ts';
import { shelfCache } from './shelf-cache.ts';
import { expectKind, readTextFile } from './text-file.ts';

/** By text and params. A build asks for each experiment dozens of times, and a copy is much cheaper than a parse. */
const parsed = new Map<string, Experiment>();

export function loadExperiment(file: string, params: Params = {}): Experiment {
  const text = readTextFile(file);
  expectKind(file, text, 'experiment');
  const key = JSON.stringify(params) + text;
  const experiment = parsed.get(key) ?? blamingFile(file, () => parseExperiment(text, params));
  parsed.set(key, experiment);
  return structuredClone(experiment);
}

/** The file as written, or one of its `variants`. */
export function loadVariant(file: string, variant: string | undefined): Experiment {
  const base = loadExperiment(file);
  if (variant === undefined) return base;
  if (Object.hasOwn(base.variants, variant)) return loadExperiment(file, base.variants[variant]);
  return refuseFile(file, unknownName('variant', variant, Object.keys(base.variants)));
}

/** The names of a directory's YAML files, without the extension. */
export function yamlNames(directory: string): string[] {
  const files = existsSync(directory) ? readdirSync(directory) : [];
  return files.flatMap((file) => /^(.+)\.yaml$/.exec(file)?.[1] ?? []).sort();
}

export function loadYamlFile(name: string): YamlFile {
  return blamingFile(name, () => new YamlFile({ name, text: readTextFile(name) }));
}

export function shelfOf(directory: string): Shelf {
  return {
    names: () => yamlNames(directory),
    find(stem) {
      const name = join(directory, `${stem}.yaml`);
      return existsSync(name) ? { name, text: readTextFile(name) } : undefined;
    },
  };
}

const cachedQuiz = shelfCache<LoadedQuiz>();

/** Reads `quizzes/NAME.yaml` under the content directory, with every variant. The result is shared. Throws an `InputError`. */
export function loadQuiz(content: string, name: string): LoadedQuiz {
  const file = join(content, 'quizzes', `${name}.yaml`);
  return cachedQuiz(file, (watch) => {
    const text = watch(shelfOf(join(content, 'quizzes'))).find(name)?.text ?? readTextFile(file);
    const experiments = watch(shelfOf(join(content, 'experiments')));
    return blamingFile(file, () => readQuiz(new YamlFile({ name: file, text }), experiments));
  });
}
