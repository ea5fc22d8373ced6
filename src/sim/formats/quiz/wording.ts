import * as v from 'valibot';
import { fields } from '../schema.ts';
import type { YamlFile } from '../yaml-file.ts';
import { format } from './schema.ts';
import type { Quiz, Task } from './types.ts';

/** `when` names an option or a case of the quiz: the paragraph is shown only if that holds in the run. */
export interface Paragraph {
  text: string;
  when?: string | undefined;
}

/** What one language says in one quiz. Each text is a template. */
export interface Wording {
  title: string;
  question: string;
  marks: Record<string, string>;
  /** Of the options, events, items or conditions of the goal, by id. */
  labels: Record<string, string>;
  /** For an item that has no label of its own. */
  item: string;
  feedback: Record<string, Paragraph[]>;
  hints: string[];
  explanation: Paragraph[];
}

const MOST_HINTS = 4;

const text = v.pipe(v.union([v.string(), v.number()]), v.transform(String), v.trim(), v.nonEmpty());
const paragraph = v.lazy(
  (input): v.GenericSchema<unknown, Paragraph> =>
    typeof input === 'object' && input !== null && ('when' in input || 'text' in input)
      ? fields({ when: text, text })
      : v.pipe(
          text,
          v.transform((whole) => ({ text: whole })),
        ),
);
const paragraphs = v.lazy(
  (input): v.GenericSchema<unknown, Paragraph[]> =>
    Array.isArray(input)
      ? v.pipe(v.array(paragraph), v.nonEmpty())
      : v.pipe(
          paragraph,
          v.transform((only) => [only]),
        ),
);

const texts = v.record(v.string(), text);
const hints = v.pipe(v.array(text), v.nonEmpty('list'), v.maxLength(MOST_HINTS));
const ITEMS = { item: v.optional(text), items: v.optional(texts) };
const COMMON = { format, title: text, question: text, marks: v.optional(texts, {}), explanation: paragraphs };

/** What the wording of any quiz may hold. Only its quiz tells which of these it needs, and with which ids. */
export function anyWording(): v.GenericSchema {
  const labels = v.optional(texts);
  const feedback = v.optional(v.record(v.string(), paragraphs));
  return fields({
    ...COMMON,
    ...ITEMS,
    options: labels,
    events: labels,
    goal: labels,
    feedback,
    hints: v.optional(hints),
  });
}

function eachOf<Value>(
  ids: readonly string[],
  schema: v.GenericSchema<unknown, Value>,
): v.GenericSchema<unknown, Record<string, Value>> {
  return fields(Object.fromEntries(ids.map((id) => [id, schema])));
}

/** The field of a wording file that holds its labels. */
export function labelsField(task: Task): 'options' | 'events' | 'goal' | 'items' {
  if ('options' in task) return 'options';
  if ('events' in task) return 'events';
  return 'goal' in task ? 'goal' : 'items';
}

function fieldsOfKind(task: Task): v.ObjectEntries {
  const feedback = (...ids: string[]): v.ObjectEntries => ({ feedback: eachOf(ids, paragraphs) });
  switch (task.kind) {
    case 'choice':
    case 'statements':
      return { options: eachOf(Object.keys(task.options), text), ...feedback(...Object.keys(task.options)) };
    case 'number':
      return feedback(...Object.keys(task.mistakes), 'other');
    case 'set':
      return { ...ITEMS, ...feedback('missing', 'extra') };
    case 'order':
      return { ...ITEMS, ...feedback('misplaced') };
    case 'events':
      return { events: eachOf(Object.keys(task.events), text), ...feedback('misplaced') };
    case 'challenge':
      return { goal: eachOf(Object.keys(task.goal), text), hints };
  }
}

/** Reads a wording file, which must word exactly what this quiz asks. Throws a `FileError`. */
export function readWording(file: YamlFile, { task }: Quiz): Wording {
  const read = file.read(fields({ ...COMMON, ...fieldsOfKind(task) }));
  const ofKind = read as Partial<
    Pick<Wording, 'item' | 'feedback' | 'hints'> & Record<ReturnType<typeof labelsField>, Wording['labels']>
  >;
  return {
    title: read.title,
    question: read.question,
    marks: read.marks,
    labels: ofKind[labelsField(task)] ?? {},
    item: ofKind.item ?? '`{item}`',
    feedback: ofKind.feedback ?? {},
    hints: ofKind.hints ?? [],
    explanation: read.explanation,
  };
}
