import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { readTextFile } from './experiment-file.ts';
import { type LoadedQuiz, readQuiz, type Shelf } from './quiz-read.ts';
import { YamlFile } from './yaml-file.ts';

export type { LoadedQuiz };

/** The names of a directory's YAML files, without the extension. */
export function yamlNames(directory: string): string[] {
  const files = existsSync(directory) ? readdirSync(directory) : [];
  return files.flatMap((file) => /^(.+)\.yaml$/.exec(file)?.[1] ?? []).sort();
}

export function loadYamlFile(name: string): YamlFile {
  return new YamlFile({ name, text: readTextFile(name) });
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

/** Reads `quizzes/NAME.yaml` under the content directory, with every variant. Throws an `InputError`. */
export function loadQuiz(content: string, name: string): LoadedQuiz {
  return readQuiz(loadYamlFile(join(content, 'quizzes', `${name}.yaml`)), shelfOf(join(content, 'experiments')));
}
