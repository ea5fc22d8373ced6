import { type FileKind, nearestName, type PlanLimit, type QuizRule, type Reference } from '@offset-zero/sim';
import type { CauseTexts } from '../plan/causes.ts';
import { whole } from './numbers.ts';

export const nearestText = (nearest: string | undefined): string =>
  nearest === undefined ? '' : `; the nearest valid name is "${nearest}"`;

export const suggestion = (name: string, valid: readonly string[]): string => nearestText(nearestName(name, valid));

const given = (values: readonly string[] = []): string => (values.length > 0 ? ` (${values.join('; ')})` : '');

const LACKING: Partial<Record<Reference, string>> = {
  experiment: 'there is no',
  picture: "the plan's folder has no",
  variant: 'the experiment has no',
  param: 'the experiment has no',
};

const RULES: Record<QuizRule, (items: readonly string[]) => string> = {
  'many-variants': ([most, count]) => `${count} variants are past the limit of ${most}`,
  'own-actions': () => 'the experiment of a challenge has only steps: the actions are the learner’s',
  aim: () => 'a goal of losing nothing is met by writing nothing, so its aim must be "protect"',
  'no-number': () => 'the query gives no number',
  'not-whole': ([answer]) => `the answer ${answer} is not whole, so the quiz needs "within"`,
  'no-option': (items) => `no option matches the run${given(items)}`,
  'several-options': (items) => `several options match the run: ${items.join(', ')}`,
  'no-event': ([event]) => `the event "${event}" never happens`,
  'item-twice': (items) => `an item appears twice in ${JSON.stringify(items)}`,
  mappings: () => 'the query gives mappings; end it with a field, such as .value',
  'not-offered': ([item]) => `the run gives ${item}, which is not among the candidates`,
  'item-count': ([least, most, count]) => `a learner is offered from ${least} to ${most} items, not ${count}`,
};

const LIMIT_NAMES: Record<PlanLimit, string> = {
  files: 'files',
  fileCharacters: 'characters in a file',
  steps: 'steps',
  stepMinutes: 'minutes in a step',
  titleCharacters: 'characters in a title',
  points: 'points on a slide',
  lineCharacters: 'characters in a line of a slide',
  codeLines: 'lines of code',
  codeLineCharacters: 'characters in a line of code',
  noteCharacters: 'characters in a paragraph',
  stops: 'stops in a run',
  pollOptions: 'options in a poll',
  timelineEvents: 'events on a timeline',
  timeCharacters: "characters in an event's time",
  pictureBytes: 'bytes in a picture',
  allPictureBytes: "bytes in a plan's pictures together",
  runEvents: 'simulated events in a run',
  resolvedCharacters: 'characters in a plan with its experiments and quizzes',
};

export const FILE_KINDS: Record<FileKind | 'cluster', string> = {
  experiment: 'an experiment',
  scene: 'a scene',
  quiz: 'a quiz',
  wording: "a quiz's wording",
  plan: 'a workshop plan',
  block: 'a file of blocks',
  accepted: 'a list of accepted findings',
  cluster: "an experiment or a cluster's configuration",
};

const USES: Record<FileKind, string> = {
  experiment: 'play it with "offset-zero run FILE"',
  scene: 'a plan plays it with "scene: NAME"',
  quiz: 'a plan asks it with "quiz: NAME"',
  wording: 'a plan asks its quiz with "quiz: NAME"',
  plan: 'present it with "offset-zero workshop --plan FILE"',
  block: 'a plan takes a block with "use: NAME/BLOCK"',
  accepted: 'give it to "offset-zero check" after --accept',
};

export const COURSE_CAUSES: CauseTexts = {
  'no-plan': () => 'none of these files is a plan: a plan has "sections"',
  'several-plans': ({ files }) => `choose one plan, not ${files.join(' and ')}`,
  'not-resolved': () => 'this is not a resolved plan of format 1',
  encoding: ({ encoding }) => `this line is not ${encoding} text; save the file as UTF-8`,
  'no-language': () => 'a plan or a scene needs a title under "ko", "ru" or both',
  'no-wording': ({ name }) => `the quiz has no wording: ${name} is missing`,
  'unknown-reference': ({ kind, name, nearest, choices }) =>
    choices
      ? `expected one of ${choices.join(', ')}, found "${name}"; the nearest is "${nearest}"`
      : `${LACKING[kind] ?? 'unknown'} ${kind} "${name}"${nearestText(nearest)}`,
  'other-kind': ({ quiz, kind }) => `the quiz "${quiz}" needs "kind: ${kind}"`,
  'other-file': ({ found, wanted, name }) =>
    name !== undefined
      ? `"${name}" is ${FILE_KINDS[found]}, not ${FILE_KINDS[wanted]}`
      : `this is ${FILE_KINDS[found]}, not ${FILE_KINDS[wanted]}; ${USES[found]}, and "offset-zero validate FILE" checks it`,
  'picture-outside': ({ name }) => `"${name}" is not in the plan's folder; copy the picture there, and give its name`,
  'picture-type': ({ name }) => `"${name}" is not a PNG, JPEG, WebP or GIF picture; save it as a PNG`,
  'options-differ': ({ ko, ru }) => `the poll has ${ko} options under "ko" and ${ru} under "ru"`,
  'two-variants': () => 'a comparison needs two or three variants, such as [default, safe]',
  'no-such-variant': ({ variants }) => `the quiz has no such variant; it has ${variants.join('; ') || 'only one'}`,
  'no-moment': ({ found }) => `${found} is not a moment of this run`,
  'stops-out-of-order': ({ name }) => `the stop "${name}" does not come after the moment before it`,
  'bad-query': ({ query, part, nearest }) =>
    `the query ${query} asks for "${part}", which the run doesn't have${nearestText(nearest)}`,
  'no-value': ({ query }) => `the query ${query} gives nothing that can stand in a sentence`,
  'bad-markup': () => 'a {, ` or ** is left open or misused; write \\{, \\` or \\* to print one',
  'minutes-differ': ({ stated, sum }) => `the steps take ${sum} minutes, not ${stated}`,
  'quiz-rule': ({ rule, items }) => RULES[rule](items),
  'too-few': ({ least }) => `expected at least ${least === 1 ? 'one item' : `${least} items`}`,
  'too-many': ({ most }) => `expected at most ${most} items`,
  'other-format': ({ found }) => `this version reads format 1, not ${found}`,
  unreadable: () => 'the file cannot be read',
  'no-library': () => "the course's experiments and quizzes cannot be loaded",
  'solution-fails': ({ broken }) => `the solution does not reach the goal${given(broken)}`,
  'language-missing': ({ language }) => `the plan is in "${language}", but this part has no text under "${language}"`,
  'past-limit': ({ limit, most }) => `past the limit of ${whole(most)} ${LIMIT_NAMES[limit]}`,
  unworded: ({ detail }) => detail,
};
