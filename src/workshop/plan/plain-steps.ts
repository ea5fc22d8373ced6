import { plainText } from '../../i18n/quiz/template.ts';
import type { Album } from './pictures.ts';
import type { Place } from './place.ts';
import { readValues } from './runs.ts';
import type { StepFields } from './schema.ts';
import { commonParts, type LooseStep, type StepContext, type Write, writing } from './step-context.ts';
import type { StepPicture } from './types.ts';
import { letterOf } from './voting.ts';

/** The steps that play no run. */

const BREAK_TITLE = { ko: '휴식', ru: 'Перерыв' };
const POLL_TITLE = { ko: '여러분의 생각은?', ru: 'Что вы думаете?' };
const FEWEST_OPTIONS = 2;

function pictureOf(
  place: Place,
  album: Album,
  name: string | undefined,
  write: Write<{ alt?: string | undefined }>,
): StepPicture | undefined {
  if (name === undefined) return undefined;
  const index = album.add(place.at('picture'), name);
  const alt = write(({ alt }, writer, language) =>
    plainText(
      writer.fill(alt ?? place.at(language).refuse({ code: 'missing', name: 'alt' }), ['alt'], 'noteCharacters'),
    ),
  );
  return { index, alt };
}

export function slideStep(context: StepContext, album: Album, fields: StepFields<'slide'>): LooseStep {
  const { place, library } = context;
  const write = writing(context, fields, { values: readValues(library, place, fields.values) });
  const code = fields.code?.trimEnd() || null;
  const codeLines = code?.split('\n') ?? [];
  place.at('code').limit('codeLines', codeLines.length);
  for (const { length } of codeLines) place.at('code').limit('codeLineCharacters', length);
  return {
    type: 'slide',
    ...commonParts(fields, write),
    title: write(({ title }, writer) => writer.title(title)),
    points: write(({ points }, writer, language) => {
      const lines = writer.items(points, 'points', 'lineCharacters');
      place.at(language, 'points').limit('points', lines.length);
      return lines;
    }),
    code,
    showsJoin: fields.join,
    picture: pictureOf(place, album, fields.picture, write),
  };
}

export function breakStep(context: StepContext, fields: StepFields<'break'>): LooseStep {
  const values = readValues(context.library, context.place, fields.values);
  const write = writing(context, fields, { values }, { notes: [], takeaways: [] });
  const title = write((texts, writer, language) => writer.title(texts.title ?? BREAK_TITLE[language]));
  return { type: 'break', ...commonParts(fields, write), title };
}

export function timelineStep(context: StepContext, fields: StepFields<'timeline'>): LooseStep {
  const { place, library } = context;
  const scope = { values: readValues(library, place, fields.values) };
  const write = writing(context, fields, scope);
  place.at('events').limit('timelineEvents', fields.events.length);
  const events = fields.events.map((event, index) => {
    const writeEvent = writing({ ...context, place: place.at('events', index) }, event, scope);
    return {
      at: writeEvent((_, writer) => writer.fill(event.at, [], 'timeCharacters')),
      text: writeEvent((text, writer) => writer.line(text)),
      tone: event.tone ?? null,
    };
  });
  return {
    type: 'timeline',
    ...commonParts(fields, write),
    title: write(({ title }, writer) => writer.title(title)),
    events,
  };
}

export function pollStep(context: StepContext, album: Album, fields: StepFields<'poll'>): LooseStep {
  const { place, library } = context;
  const write = writing(context, fields, { values: readValues(library, place, fields.values) });
  const { ko, ru } = write(({ options }, writer, language) => {
    const labels = writer.items(options, 'options', 'lineCharacters');
    if (labels.length < FEWEST_OPTIONS)
      place.at(language, 'options').refuse({ code: 'too-few', least: FEWEST_OPTIONS });
    place.at(language, 'options').limit('pollOptions', labels.length);
    return labels;
  });
  if (ko.length !== ru.length)
    place.at('ru', 'options').refuse({ code: 'options-differ', ko: ko.length, ru: ru.length });
  return {
    type: 'poll',
    ...commonParts(fields, write),
    title: write(({ title }, writer, language) => writer.title(title ?? POLL_TITLE[language])),
    question: write(({ question }, writer) => writer.line(question, 'question')),
    options: ko.map((label, index) => ({ letter: letterOf(index), label: { ko: label, ru: ru[index] ?? label } })),
    isMultiple: fields.multiple,
    picture: pictureOf(place, album, fields.picture, write),
  };
}
