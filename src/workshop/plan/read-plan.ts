import { type Experiment, FAULT_KINDS, findProblems, HARMS, MOST_CHALLENGE_SCHEDULES } from '@offset-zero/sim';
import * as v from 'valibot';
import { InputError } from '../../i18n/english/input-error.ts';
import { LANGUAGES } from '../../i18n/language.ts';
import { VIEW_NAMES } from '../../widgets/scene/view-names.ts';
import { PLAN_LIMITS } from './limits.ts';
import { EVENT_TONES, PICTURE_TYPES, PLAN_FORMAT, PLAN_KIND, type Plan } from './types.ts';

function isSound(experiment: unknown): boolean {
  try {
    return findProblems(experiment as Experiment).length === 0;
  } catch {
    return false;
  }
}

const localized = (schema: v.GenericSchema): v.GenericSchema => v.object({ ko: schema, ru: schema });
const mapping = (value: v.GenericSchema): v.GenericSchema => v.record(v.string(), value);

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const texts = v.array(v.string());
const line = v.array(v.object({ text: v.string(), code: v.boolean(), bold: v.boolean() }));
const lines = localized(v.array(line));
const experiment = v.custom(isSound);
const claims = mapping(v.array(v.object({ query: v.string() })));
const paragraphs = v.array(v.object({ text: v.string(), when: v.optional(v.string()) }));

const view = v.optional(v.picklist(VIEW_NAMES));
const picture = v.optional(v.object({ index: count, alt: localized(v.string()) }));

const STEP = {
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/)),
  section: count,
  title: localized(line),
  minutes: count,
  startMinute: count,
  isCut: v.boolean(),
  notes: lines,
};
const PLAYING = {
  ...STEP,
  name: v.string(),
  lead: localized(line),
  show: texts,
  startMs: v.nullable(v.number()),
  stops: v.pipe(
    v.array(v.object({ name: v.string(), atMs: v.number(), caption: localized(line), focus: v.optional(texts) })),
    v.nonEmpty(),
  ),
  view,
  cuts: v.optional(v.array(v.object({ atMs: v.number(), steps: count }))),
};

const PREDICTION = v.variant('kind', [
  v.object({ kind: v.picklist(['choice', 'statements']), options: claims }),
  v.object({ kind: v.literal('number'), answer: v.string(), within: v.number(), mistakes: mapping(v.object({})) }),
  v.object({ kind: v.literal('set'), answer: v.string(), from: v.union([v.string(), v.array(v.unknown())]) }),
  v.object({ kind: v.literal('order'), answer: v.string() }),
  v.object({ kind: v.literal('events'), events: mapping(v.string()) }),
]);
const CHALLENGE = v.object({
  kind: v.literal('challenge'),
  settings: mapping(v.array(v.unknown())),
  alter: v.optional(mapping(v.array(v.unknown()))),
  actions: texts,
  goal: claims,
  writes: v.nullable(v.string()),
  survives: v.optional(
    v.object({
      faults: v.picklist([1, 2]),
      outageFaults: v.picklist([1, 2]),
      kinds: v.pipe(v.array(v.picklist(FAULT_KINDS)), v.nonEmpty()),
      harms: v.pipe(v.array(v.picklist(HARMS)), v.nonEmpty()),
      schedules: v.pipe(count, v.minValue(1), v.maxValue(MOST_CHALLENGE_SCHEDULES)),
    }),
  ),
  par: count,
  solution: v.object({ settings: mapping(v.unknown()), actions: v.array(v.object({ atMs: v.number() })) }),
});
const WORDING = v.object({
  title: v.string(),
  question: v.string(),
  marks: mapping(v.string()),
  labels: mapping(v.string()),
  item: v.string(),
  feedback: mapping(paragraphs),
  hints: texts,
  explanation: paragraphs,
});

function asking(task: v.GenericSchema): v.ObjectEntries {
  const quiz = v.object({
    variant: v.string(),
    params: mapping(v.unknown()),
    experiment,
    setup: v.object({ steps: v.boolean() }),
    values: mapping(v.string()),
    cases: claims,
    facts: texts,
    task,
  });
  return { ...STEP, name: v.string(), quiz, wording: localized(WORDING), show: texts, view };
}

const RESOLVED_STEP = v.variant('type', [
  v.object({
    ...STEP,
    type: v.literal('slide'),
    points: lines,
    code: v.nullable(v.string()),
    showsJoin: v.boolean(),
    picture,
  }),
  v.object({
    ...STEP,
    type: v.literal('timeline'),
    events: v.pipe(
      v.array(v.object({ at: localized(line), text: localized(line), tone: v.nullable(v.picklist(EVENT_TONES)) })),
      v.nonEmpty(),
    ),
  }),
  v.object({
    ...STEP,
    type: v.literal('poll'),
    question: localized(line),
    options: v.pipe(v.array(v.object({ letter: v.string(), label: localized(line) })), v.nonEmpty()),
    isMultiple: v.boolean(),
    isPrediction: v.optional(v.literal(true)),
    picture,
  }),
  v.object({
    ...PLAYING,
    type: v.literal('run'),
    experiment,
    settings: mapping(v.array(v.unknown())),
    actions: texts,
    task: localized(line),
  }),
  v.object({
    ...PLAYING,
    type: v.literal('compare'),
    runs: v.array(v.object({ label: v.string(), experiment })),
    labels: v.optional(v.array(localized(line))),
  }),
  v.object({ ...asking(PREDICTION), type: v.literal('question'), hasDiscussion: v.boolean() }),
  v.object({ ...asking(CHALLENGE), type: v.literal('challenge') }),
  v.object({ ...STEP, type: v.literal('break') }),
]);

const RESOLVED = v.object({
  kind: v.literal(PLAN_KIND),
  format: v.literal(PLAN_FORMAT),
  name: v.string(),
  languages: v.pipe(v.array(v.picklist(LANGUAGES)), v.nonEmpty()),
  title: localized(v.string()),
  summary: localized(v.string()),
  minutes: count,
  sections: v.array(v.object({ title: localized(v.string()), takeaways: lines })),
  steps: v.pipe(v.array(v.unknown()), v.nonEmpty(), v.maxLength(PLAN_LIMITS.steps), v.array(RESOLVED_STEP)),
  pictures: v.optional(
    v.array(v.object({ type: v.picklist(PICTURE_TYPES), base64: v.pipe(v.string(), v.regex(/^[A-Za-z\d+/]+=*$/)) })),
  ),
});

/** Checks a resolved plan that came over the network or from storage. Throws an `InputError`. */
export function readPlan(json: unknown): Plan {
  const refuse = (path: (string | number)[]): never => {
    throw new InputError([{ code: 'not-resolved', path }]);
  };
  const [issue] = v.safeParse(RESOLVED, json, { abortEarly: true }).issues ?? [];
  if (issue) refuse((issue.path ?? []).map(({ key }) => String(key)));
  const plan = json as Plan;
  const stray = plan.steps.findIndex(
    (step, index) =>
      step.section >= plan.sections.length ||
      plan.steps.findIndex(({ id }) => id === step.id) < index ||
      ('picture' in step && step.picture && !plan.pictures?.[step.picture.index]),
  );
  return stray < 0 ? plan : refuse(['steps', stray]);
}
