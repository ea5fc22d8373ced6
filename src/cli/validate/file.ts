import { checkClaims, type FileKind, placesIn, runExperiment, YamlFile } from '@offset-zero/sim';
import { loadVariant } from '../../disk/course-files.ts';
import { claimText } from '../../i18n/english/claim-text.ts';
import { InputError, problemsOf, refuseFile } from '../../i18n/english/input-error.ts';
import { counted } from '../../i18n/english/numbers.ts';
import { languageInName, stemOf } from '../../workshop/plan/library.ts';
import { Album } from '../../workshop/plan/pictures.ts';
import { Place } from '../../workshop/plan/place.ts';
import {
  libraryBeside,
  loadPlanFile,
  loadSceneFile,
  picturesBeside,
  shippedLibrary,
} from '../../workshop/plan/plan-file.ts';
import { tryQuiz } from '../../workshop/plan/quiz-steps.ts';
import type { Remarks } from '../../workshop/plan/remarks.ts';
import { tidied } from '../../workshop/plan/resolve.ts';
import { BLOCKS } from '../../workshop/plan/schema.ts';
import { StepReader } from '../../workshop/plan/steps.ts';
import { readAcceptedFile } from '../check/accepted-file.ts';

/** Loads a file with the code that will use it, and says in a few words what it holds. Throws a `FileError`. */
type Validator = (file: string, text: string, remarks: Remarks) => string;

const NOTHING = { names: () => [], find: () => undefined };

const experiment: Validator = (file, text, remarks) => {
  const variants = [undefined, ...Object.keys(loadVariant(file, undefined).variants)];
  const positionOf = placesIn(text);
  const problems = variants.flatMap((variant) => {
    const loaded = loadVariant(file, variant);
    const run = runExperiment(loaded);
    const where = variant === undefined ? '' : ` in the variant "${variant}"`;
    remarks.ofExperiment(file, loaded, where.trim());
    return loaded.expect.flatMap((claim) => {
      const place = { file, ...positionOf(['expect', claim.query]), path: [] };
      try {
        const broken = checkClaims(run, [claim]).filter(({ holds }) => !holds);
        return broken.map((result) => ({ ...place, code: 'unworded' as const, detail: claimText(result) + where }));
      } catch (error) {
        return problemsOf(error).map((problem) => ({ ...problem, ...place }));
      }
    });
  });
  if (problems.length > 0) throw new InputError(problems);
  return counted(variants.length, 'run');
};

const wording: Validator = (file, text, remarks) => {
  const language = languageInName(file);
  if (!language)
    refuseFile(file, {
      code: 'unworded',
      detail: 'name this wording NAME.ko.yaml or NAME.ru.yaml, after its quiz NAME.yaml',
    });
  const name = stemOf(file).slice(0, -`.${language}`.length);
  const library = libraryBeside(file, remarks);
  const quiz =
    library.quiz.find(name) ?? refuseFile(file, { code: 'unworded', detail: `its quiz ${name}.yaml is not beside it` });
  // Its syntax needs no sound quiz, so it is told now rather than after the quiz is mended.
  const source = tidied({ name: file, text });
  new YamlFile(source);
  const only = {
    ko: NOTHING,
    ru: NOTHING,
    [language]: { names: () => [name], find: () => source },
  };
  return tryQuiz({ ...library, ...only }, name, quiz).languages.join();
};

const block: Validator = (file, text, remarks) => {
  const place = new Place(new YamlFile(tidied({ name: file, text })));
  const blocks = Object.entries(place.read(BLOCKS, place.file.data).blocks);
  const problems = blocks.flatMap(([id, data]) => {
    try {
      new StepReader({ library: libraryBeside(file, remarks), languages: [] }, new Album(picturesBeside(file))).read(
        place.at('blocks', id),
        data,
      );
      return [];
    } catch (error) {
      return problemsOf(error);
    }
  });
  if (problems.length > 0) throw new InputError(problems);
  return counted(blocks.length, 'block');
};

export const VALIDATORS: Record<FileKind, Validator> = {
  experiment,
  wording,
  block,
  quiz(file, text, remarks) {
    const { languages, variants } = tryQuiz(libraryBeside(file, remarks), stemOf(file), tidied({ name: file, text }));
    remarks.ofQuiz(file, variants);
    return languages.join(', ');
  },
  scene(file, _, remarks) {
    const { languages, scene } = loadSceneFile(file, shippedLibrary(), remarks);
    remarks.ofScene(file, scene);
    return languages.join(', ');
  },
  plan(file, text, remarks) {
    const plan = loadPlanFile(file, remarks);
    const { steps, minutes, languages } = plan;
    remarks.ofPlan({ name: file, text }, plan);
    return [counted(steps.length, 'step'), counted(minutes, 'minute'), ...languages].join(', ');
  },
  accepted: (file) => counted(readAcceptedFile(file).length, 'finding'),
};
