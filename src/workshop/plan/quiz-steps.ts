import type { LoadedQuiz, NamedText, Paragraph, Wording } from '@offset-zero/sim';
import {
  askedField,
  brokenBy,
  type Challenge,
  checkQuizClaims,
  finish,
  flawOf,
  gradeChallenge,
  labelsField,
  type Quiz,
  type RunResult,
  readQuiz,
  readWording,
  searchAttempt,
  unknownReference,
  withSearch,
  YamlFile,
} from '@offset-zero/sim';
import { LANGUAGES, type Language } from '../../i18n/language.ts';
import { Narrator } from '../../i18n/quiz/narrator.ts';
import { ACTION_KINDS } from '../../widgets/kit/offers.ts';
import { VIEW_NAMES, type ViewName } from '../../widgets/scene/view-names.ts';
import { EXTRAS, type Extra } from '../../widgets/stage/extras.ts';
import { isOwnFile, type Library } from './library.ts';
import { PLAN_LIMITS } from './limits.ts';
import { Place } from './place.ts';
import { paramText, readValues, runWithinLimit } from './runs.ts';
import { settingsOf } from './scenes.ts';
import type { StepFields } from './schema.ts';
import { commonParts, type LooseStep, type StepContext, writing } from './step-context.ts';
import { languagesFor, localize } from './texts.ts';
import type { Line } from './types.ts';

type Fields = StepFields<'question'> | StepFields<'challenge'>;

interface Told {
  quiz: Quiz;
  run: RunResult;
}

const STAND_INS = { item: 1, items: 1, earlier: 1, later: 1 };

function pinVariant(place: Place, variants: readonly Quiz[], params: Record<string, unknown>): Quiz {
  const matches = (quiz: Quiz): boolean =>
    Object.entries(params).every(([name, value]) => paramText(quiz.params[name]) === paramText(value));
  const names = variants.map(({ variant }) => variant).filter(Boolean);
  return variants.find(matches) ?? place.refuse({ code: 'no-such-variant', variants: names });
}

function checkChoices(place: Place, given: readonly string[], valid: readonly string[]): void {
  const stray = given.find((name) => !valid.includes(name));
  if (stray !== undefined) place.refuse(unknownReference('choice', stray, valid));
}

/** A fault search takes seconds, so it is left out for the course's challenges: the build has run theirs. */
function solve(place: Place, quiz: Quiz<Challenge>, isOwn: boolean): Told {
  checkChoices(place.at('actions'), quiz.task.actions, ACTION_KINDS);
  const verdict = gradeChallenge(quiz, quiz.task.solution, { maxEvents: PLAN_LIMITS.runEvents });
  if (verdict.refusal) return place.at('solution').refuse({ code: 'solution-fails' });
  if (!verdict.passed) {
    const results = Object.entries(quiz.task.goal).flatMap(([id, claims]) =>
      place.at('goal', id).blaming(() => checkQuizClaims(verdict.played, verdict.run, claims)),
    );
    place.at('solution').refuse({ code: 'solution-fails', broken: brokenBy(results) });
  }
  const search = isOwn ? searchAttempt(verdict) : null;
  if (search && !withSearch(verdict, finish(search)).passed) place.at('survives').refuse({ code: 'solution-fails' });
  return { quiz: verdict.played, run: verdict.run };
}

/** The run that the explanation is about. A quiz with no answer must be refused now, not in front of the room. */
function answer(place: Place, quiz: Quiz, isOwn: boolean): Told {
  const { task } = quiz;
  const run = runWithinLimit(place.at('experiment'), quiz.experiment);
  if (task.kind === 'challenge') return solve(place, { ...quiz, task }, isOwn);
  const asked = place.at(askedField({ ...quiz, task }));
  const flaw = asked.blaming(() => flawOf({ ...quiz, task }, run));
  return flaw ? asked.refuse(flaw) : { quiz, run };
}

/** Fills in every text once, for the same reason. */
function rehearse(place: Place, narrator: Narrator, wording: Wording, quiz: Quiz): void {
  const say = (paragraphs: readonly Paragraph[], ...path: (string | number)[]): Line[] =>
    place.at(...path).blaming(() => narrator.paragraphs(paragraphs, STAND_INS));
  for (const field of ['title', 'question', 'item'] as const) say([{ text: wording[field] }], field);
  for (const [id, text] of Object.entries(wording.labels)) say([{ text }], labelsField(quiz.task), id);
  for (const [id, text] of Object.entries(wording.marks)) say([{ text }], 'marks', id);
  for (const [index, text] of wording.hints.entries()) say([{ text }], 'hints', index);
  for (const [id, paragraphs] of Object.entries(wording.feedback)) say(paragraphs, 'feedback', id);
  say(wording.explanation, 'explanation');
}

function wordQuiz({ place, library }: StepContext, name: string, language: Language, told: Told): [Wording, Line] {
  const text = library[language].find(name);
  const file = new YamlFile(text ?? place.at('quiz').refuse({ code: 'no-wording', name: `${name}.${language}.yaml` }));
  const wording = readWording(file, told.quiz);
  const narrator = new Narrator(language, wording, told.quiz, told.run);
  rehearse(new Place(file), narrator, wording, told.quiz);
  return [wording, narrator.text(wording.title)];
}

function openQuiz(library: Library, text: NamedText): LoadedQuiz {
  const loaded = readQuiz(new YamlFile(text), library.experiment);
  checkChoices(new Place(loaded.file, ['show']), loaded.show, EXTRAS);
  checkChoices(new Place(loaded.file, ['view']), [loaded.view ?? 'stage'], VIEW_NAMES);
  return loaded;
}

/** Tries each variant of a quiz that no plan has asked yet, in each language that it has. */
export function tryQuiz(library: Library, name: string, text: NamedText): { languages: Language[]; variants: Quiz[] } {
  const { file, variants } = openQuiz(library, text);
  const place = new Place(file);
  const languages = LANGUAGES.filter((language) => library[language].find(name));
  if (languages.length === 0) place.refuse({ code: 'no-wording', name: `${name}.ko.yaml or ${name}.ru.yaml` });
  for (const quiz of variants) {
    const told = answer(place, quiz, true);
    for (const language of languages) wordQuiz({ place, library, languages }, name, language, told);
  }
  return { languages, variants };
}

/** A question or a challenge. Its notes may quote the quiz's params and settings, but not its run. */
export function quizStep(context: StepContext, fields: Fields): LooseStep {
  const { place, library, languages } = context;
  const { quiz: name } = fields;
  const text = place.at('quiz').find(library, 'quiz', name);
  const { file, variants, show, view } = openQuiz(library, text);
  const quiz = pinVariant(place.at('params'), variants, fields.params);
  const { task } = quiz;
  const kind = task.kind === 'challenge' ? 'challenge' : 'question';
  if (fields.kind !== kind) place.at('kind').refuse({ code: 'other-kind', quiz: name, kind });
  const told = answer(new Place(file), quiz, isOwnFile(text));
  const wordedIn = languagesFor(languages, (language) => library[language].find(name) !== undefined);
  const worded = localize(wordedIn, (language) => wordQuiz(context, name, language, told));
  const values = { ...quiz.params, ...readValues(library, place, fields.values) };
  const write = writing(
    context,
    fields,
    { values, setting: settingsOf(quiz.experiment) },
    { notes: [], takeaways: [] },
  );
  const shared = {
    ...commonParts(fields, write),
    name,
    title: write(({ title }, writer, language) => (title === undefined ? worded[language][1] : writer.title(title))),
    wording: { ko: worded.ko[0], ru: worded.ru[0] },
    show: show as Extra[],
    view: fields.view ?? (view as ViewName | undefined),
  };
  if (task.kind === 'challenge') return { type: 'challenge', ...shared, quiz: { ...quiz, task } };
  return { type: 'question', ...shared, quiz: { ...quiz, task }, hasDiscussion: 'discuss' in fields && fields.discuss };
}
