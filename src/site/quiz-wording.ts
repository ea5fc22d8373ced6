import { join } from 'node:path';
import type { Quiz, Wording, YamlFile } from '@offset-zero/sim';
import { readWording } from '@offset-zero/sim';
import { loadYamlFile } from '../disk/course-files.ts';
import { blamingFile } from '../i18n/english/input-error.ts';
import type { Language } from '../i18n/language.ts';

export interface LoadedWording {
  file: YamlFile;
  wording: Wording;
}

/** Reads `LANG/quizzes/NAME.yaml`. Throws an `InputError`. */
export function loadWording(content: string, lang: Language, name: string, quiz: Quiz): LoadedWording {
  const file = loadYamlFile(join(content, lang, 'quizzes', `${name}.yaml`));
  return { file, wording: blamingFile(file.name, () => readWording(file, quiz)) };
}
