import { join } from 'node:path';
import type { Quiz } from '@offset-zero/sim';
import { loadYamlFile } from '../files/quiz-file.ts';
import { readWording } from '../files/quiz-wording.ts';
import type { YamlFile } from '../files/yaml-file.ts';
import type { Language } from '../i18n/language.ts';
import type { Wording } from '../i18n/quiz/wording.ts';

export interface LoadedWording {
  file: YamlFile;
  wording: Wording;
}

/** Reads `LANG/quizzes/NAME.yaml`. Throws an `InputError`. */
export function loadWording(content: string, lang: Language, name: string, quiz: Quiz): LoadedWording {
  const file = loadYamlFile(join(content, lang, 'quizzes', `${name}.yaml`));
  return { file, wording: readWording(file, quiz) };
}
