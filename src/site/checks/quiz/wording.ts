import type { Paragraph } from '@offset-zero/sim';
import { labelsField, type Path, type Quiz, type RunResult, settingAt } from '@offset-zero/sim';
import { suggestion } from '../../../i18n/english/course-causes.ts';
import type { Language } from '../../../i18n/language.ts';
import { Narrator } from '../../../i18n/quiz/narrator.ts';
import { placeholdersOf, TemplateError } from '../../../i18n/quiz/template.ts';
import type { LoadedWording } from '../../quiz-wording.ts';

/** One variant and the run that its explanation is about. */
export interface Played {
  quiz: Quiz;
  run: RunResult;
}

interface Text extends Paragraph {
  path: Path;
  isShownFirst: boolean;
  /** Placeholders that only this text has. */
  own: string[];
}

const OWN_PLACEHOLDERS: Record<string, string[]> = {
  missing: ['items'],
  extra: ['items'],
  misplaced: ['earlier', 'later'],
};

function textsOf({ wording }: LoadedWording, { task }: Quiz): Text[] {
  const first = (path: Path, text: string, own: string[] = []): Text => ({ path, text, own, isShownFirst: true });
  const later = (path: Path, paragraphs: Paragraph[], own: string[] = []): Text[] =>
    paragraphs.map((paragraph, index) => ({ ...paragraph, path: [...path, index], own, isShownFirst: false }));
  const isAboutItems = task.kind === 'set' || task.kind === 'order' || task.kind === 'events';
  return [
    first(['title'], wording.title),
    first(['question'], wording.question),
    first(['item'], wording.item, ['item']),
    ...Object.entries(wording.marks).map(([mark, text]) => first(['marks', mark], text)),
    ...Object.entries(wording.labels).map(([id, text]) => first([labelsField(task), id], text, ['item'])),
    ...wording.hints.map((hint, index) => first(['hints', index], hint)),
    ...Object.entries(wording.feedback).flatMap(([id, paragraphs]) =>
      later(['feedback', id], paragraphs, isAboutItems ? OWN_PLACEHOLDERS[id] : []),
    ),
    ...later(['explanation'], wording.explanation),
  ];
}

function checkNames({ file }: LoadedWording, quiz: Quiz, { text, when, path, own, isShownFirst }: Text): void {
  const { values, params, setup, cases, task } = quiz;
  const conditions = [...Object.keys(cases), ...Object.keys('options' in task ? task.options : {})];
  if (when !== undefined && !conditions.includes(when)) {
    file.refuse(path, `the quiz has no case or option "${when}"${suggestion(when, conditions)}`);
  }
  const known = [...own, ...Object.keys(values), ...Object.keys(params)];
  for (const name of placeholdersOf(text)) {
    if (name.startsWith('settings.'))
      file.blaming(path, () => settingAt(quiz.experiment, name.slice('settings.'.length)));
    else if (!known.includes(name))
      file.refuse(path, `the quiz has no param or value "${name}"${suggestion(name, known)}`);
    const query = own.includes(name) || !Object.hasOwn(values, name) ? undefined : values[name];
    const isInPlainSight = ['params.', 'settings.', `marks.${setup.stage}.`].some((start) => query?.startsWith(start));
    if (isShownFirst && query !== undefined && !isInPlainSight) {
      file.refuse(path, `{${name}} comes from the outcome, so only feedback and the explanation may quote it`);
    }
  }
}

/** Every text can be filled in, in every variant, and none that is shown before the answer quotes the outcome. */
export function checkWording(lang: Language, loaded: LoadedWording, variants: readonly Played[]): void {
  const { file, wording } = loaded;
  for (const { quiz, run } of variants) {
    const narrator = new Narrator(lang, wording, quiz, run);
    for (const text of textsOf(loaded, quiz)) {
      try {
        checkNames(loaded, quiz, text);
        narrator.paragraphs([text], Object.fromEntries(text.own.map((name) => [name, 1])));
      } catch (error) {
        if (error instanceof TemplateError) file.refuse(text.path, error.message);
        throw error;
      }
    }
    const marks = Object.keys(run.marks);
    const stray = Object.keys(wording.marks).find((mark) => !marks.includes(mark));
    if (stray) file.refuse(['marks', stray], `the experiment has no mark "${stray}"${suggestion(stray, marks)}`);
    if (narrator.paragraphs(wording.explanation).length === 0) {
      file.refuse(['explanation'], `no paragraph applies to the variant ${quiz.variant || 'as written'}`);
    }
  }
}

/** Both languages have the same texts, under the same conditions and with the same placeholders. */
export function checkSameStructure(quiz: Quiz, one: LoadedWording, other: LoadedWording): void {
  const shapeOf = ({ text, when }: Text): string =>
    [when === undefined ? '' : `when: ${when}`, ...placeholdersOf(text).map((name) => `{${name}}`)].join(' ').trim();
  for (const [ours, theirs] of [
    [other, one],
    [one, other],
  ] as const) {
    const counterparts = new Map(textsOf(theirs, quiz).map((text) => [text.path.join('.'), shapeOf(text)]));
    for (const text of textsOf(ours, quiz)) {
      const counterpart = counterparts.get(text.path.join('.'));
      if (counterpart === undefined) ours.file.refuse(text.path, 'the other language has no such text');
      if (counterpart !== shapeOf(text)) {
        const [here, there] = [shapeOf(text), counterpart].map((shape) => shape || 'no placeholder');
        ours.file.refuse(text.path, `this text has ${here}, but the other language's has ${there}`);
      }
    }
  }
}
