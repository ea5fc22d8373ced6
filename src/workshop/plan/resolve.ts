import type { Shelf } from '@offset-zero/sim';
import { type FileCause, FileError, type NamedText, type Problem, unfenced, YamlFile } from '@offset-zero/sim';
import { InputError, MOST_PROBLEMS, problemsOf, refuseFile } from '../../i18n/english/input-error.ts';
import { LANGUAGES } from '../../i18n/language.ts';
import { withPrediction } from './asking.ts';
import { kindOf, type Library, stemOf, withOwnFiles } from './library.ts';
import { PLAN_LIMITS, pastLimit } from './limits.ts';
import { Album, NO_PICTURES, type PictureShelf } from './pictures.ts';
import { Place } from './place.ts';
import { PLAN, VERSION } from './schema.ts';
import { StepReader } from './steps.ts';
import { localize } from './texts.ts';
import { PLAN_FORMAT, PLAN_KIND, type Plan, type PlanSection, type PlanStep } from './types.ts';

/** From a plan's text to all that presenting it needs. Nothing here reads a disk or a network. */

const LONGEST_ID = 48;

function withinSize(file: NamedText): NamedText {
  return file.text.length > PLAN_LIMITS.fileCharacters ? refuseFile(file.name, pastLimit('fileCharacters')) : file;
}

/** Mends what copying from a chat or a web page does: a code fence round the text, and no-break spaces in its layout. */
export function tidied(file: NamedText): NamedText {
  const text = unfenced(withinSize(file).text).replace(/^[ \u00a0-]*([\w.-]+:\u00a0)?/gm, (layout) =>
    layout.replaceAll('\u00a0', ' '),
  );
  return { name: file.name, text };
}

function freshId(name: string, steps: readonly PlanStep[]): string {
  const stem = name
    .replace(/[^\w-]+/g, '-')
    .slice(0, LONGEST_ID)
    .replace(/^-$/, 'step');
  let id = stem;
  for (let count = 2; steps.some((step) => step.id === id); count++) id = `${stem}-${count}`;
  return id;
}

function readPlanText(text: NamedText, library: Library, album: Album): Plan {
  const file = new Place(new YamlFile(tidied(text)));
  file.read(VERSION, file.file.data);
  const head = file.read(PLAN, file.file.data);
  const languages = LANGUAGES.filter((language) => head[language]);
  if (languages.length === 0) file.refuse({ code: 'no-language' });
  file.at('sections').limit('steps', head.sections.flatMap(({ steps }) => steps).length);
  const reader = new StepReader({ library, languages }, album);
  const problems: Problem<FileCause>[] = [];
  const attempt = (work: () => void): void => {
    try {
      work();
    } catch (error) {
      problems.push(...problemsOf(error));
    }
  };
  const titled = (place: Place, title: string): string => {
    attempt(() => place.limit('titleCharacters', title.length));
    return title;
  };
  const steps: PlanStep[] = [];
  let minutes = 0;
  const sections = head.sections.map((written, section): PlanSection => {
    const place = file.at('sections', section);
    const title = localize(languages, (language) => {
      if (written[language] === undefined)
        problems.push(file.file.problem(place.path, { code: 'language-missing', language }));
      return titled(place.at(language), written[language] ?? '');
    });
    const takeaways: PlanSection['takeaways'] = { ko: [], ru: [] };
    written.steps.forEach((data, index) => {
      if (problems.length >= MOST_PROBLEMS) return;
      attempt(() => {
        const { name, step: read } = reader.read(place.at('steps', index), data);
        const { asking, ...step } = read;
        place.at('steps', index, 'minutes').limit('stepMinutes', step.minutes);
        for (const { takeaways: own, ...rest } of asking ? withPrediction(step, asking) : [step]) {
          const id = freshId('isPrediction' in rest ? `guess-${name}` : name, steps);
          steps.push({ id, section, startMinute: minutes, ...rest });
          minutes += rest.minutes;
          for (const language of LANGUAGES) takeaways[language].push(...own[language]);
        }
      });
    });
    return { title, takeaways };
  });
  const title = localize(languages, (language) => titled(file.at(language, 'title'), head[language]?.title ?? ''));
  if (problems.length > 0) throw new FileError(problems);
  file.at('sections').limit('steps', steps.length);
  if (head.minutes !== undefined && head.minutes !== minutes) {
    file.at('minutes').refuse({ code: 'minutes-differ', stated: head.minutes, sum: minutes });
  }
  const summary = localize(languages, (language) => head[language]?.summary ?? '');
  const name = stemOf(text.name);
  const plan: Plan = {
    kind: PLAN_KIND,
    format: PLAN_FORMAT,
    name,
    languages,
    title,
    summary,
    minutes,
    sections,
    steps,
  };
  const json = JSON.stringify(plan);
  file.limit('resolvedCharacters', json.length);
  // Everyone then has the plan exactly as it is after a trip over the network.
  return { ...JSON.parse(json), ...(album.pictures.length > 0 && { pictures: album.pictures }) };
}

/** The instructor's files in front of the course's. Only those that are asked for are read. */
export function ownLibrary(course: Library, own: Shelf): Library {
  return withOwnFiles(course, {
    names: own.names,
    find(name) {
      const file = own.find(name);
      return file && tidied(file);
    },
  });
}

/** Throws an `InputError`. */
export function resolvePlanText(plan: NamedText, library: Library, pictures: PictureShelf = NO_PICTURES): Plan {
  try {
    return readPlanText(plan, library, new Album(pictures));
  } catch (error) {
    // A plan's problems are placed by line alone, whichever reader found them.
    throw new InputError(problemsOf(error).map(({ column, ...problem }) => problem));
  }
}

/** Resolves the one plan among some files. Throws an `InputError`. */
export function resolvePlan(files: readonly NamedText[], course: Library, pictures = NO_PICTURES): Plan {
  if (files.length > PLAN_LIMITS.files) refuseFile('', pastLimit('files'));
  const plans = files.filter((file) => kindOf(withinSize(file)) === 'plan');
  if (plans.length > 1) refuseFile('', { code: 'several-plans', files: plans.map(({ name }) => name) });
  const byStem = new Map(files.map((file) => [stemOf(file.name), file]));
  const own: Shelf = { names: () => [...byStem.keys()], find: (name) => byStem.get(stemOf(name)) };
  return resolvePlanText(plans[0] ?? refuseFile('', { code: 'no-plan' }), ownLibrary(course, own), pictures);
}
