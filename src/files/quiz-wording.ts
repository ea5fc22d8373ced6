import type { Quiz, Task } from '@offset-zero/sim';
import * as v from 'valibot';
import type { Paragraph, Wording } from '../i18n/quiz/wording.ts';
import { fields } from './issue-cause.ts';
import { format } from './quiz-schema.ts';
import type { YamlFile } from './yaml-file.ts';

const MOST_HINTS = 4;
const NO_TEXT = 'expected text; if it starts with { or holds ": ", put it in quotes';

const text = v.pipe(
  v.union([v.string(), v.number()], NO_TEXT),
  v.transform(String),
  v.trim(),
  v.nonEmpty('the text is empty'),
);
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
      ? v.pipe(v.array(paragraph), v.nonEmpty('the text is empty'))
      : v.pipe(
          paragraph,
          v.transform((only) => [only]),
        ),
);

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
  const items = { item: v.optional(text), items: v.optional(v.record(v.string(), text)) };
  const feedback = (...ids: string[]): v.ObjectEntries => ({ feedback: eachOf(ids, paragraphs) });
  switch (task.kind) {
    case 'choice':
    case 'statements':
      return { options: eachOf(Object.keys(task.options), text), ...feedback(...Object.keys(task.options)) };
    case 'number':
      return feedback(...Object.keys(task.mistakes), 'other');
    case 'set':
      return { ...items, ...feedback('missing', 'extra') };
    case 'order':
      return { ...items, ...feedback('misplaced') };
    case 'events':
      return { events: eachOf(Object.keys(task.events), text), ...feedback('misplaced') };
    case 'challenge': {
      const count = `expected from 1 to ${MOST_HINTS} hints`;
      const hints = v.pipe(v.array(text), v.nonEmpty(count), v.maxLength(MOST_HINTS, count));
      return { goal: eachOf(Object.keys(task.goal), text), hints };
    }
  }
}

/** Reads a wording file, which must word exactly what this quiz asks. Throws a `FileError`. */
export function readWording(file: YamlFile, { task }: Quiz): Wording {
  const marks = v.optional(v.record(v.string(), text), {});
  const read = file.read(
    fields({ format, title: text, question: text, marks, explanation: paragraphs, ...fieldsOfKind(task) }),
  );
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
