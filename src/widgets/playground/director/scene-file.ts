import { writeDuration, writeExperiment } from '@offset-zero/sim';
import { stringify } from 'yaml';
import type { Language } from '../../../i18n/language.ts';
import { literalTemplate, plainText, type Span } from '../../../i18n/quiz/template.ts';
import type { ToldScene } from './told-scene.ts';

const OPTION_NAMES = ['happens', 'never'];

const written = (spans: Span[] = []): string | undefined => literalTemplate(plainText(spans)) || undefined;

/** Undefined for no entries, which leaves the field out of the file. */
function mapping(entries: [string | undefined, unknown][] = []): object | undefined {
  const filled = entries.filter(([, value]) => value !== undefined);
  return filled.length > 0 ? Object.fromEntries(filled) : undefined;
}

/** The text of a scene's file that stands alone, with its experiment inside. */
export function sceneFileText(lang: Language, { scene, guess }: ToldScene): string {
  const direction = {
    format: 1,
    view: scene.view,
    from: scene.startMs === null ? undefined : writeDuration(scene.startMs),
    stops: mapping(scene.stops.map(({ name, atMs }) => [name, writeDuration(atMs)])),
    settings: mapping(Object.entries(scene.settings)),
    prediction: mapping(
      guess?.options.map(({ claims }, index) => [
        OPTION_NAMES[index],
        mapping(claims.map(({ query, ...bounds }) => [query, bounds])),
      ]),
    ),
    [lang]: {
      title: written(scene.title),
      lead: written(scene.lead),
      captions: mapping(scene.stops.map(({ name, caption }) => [name, written(caption)])),
      task: written(scene.task),
      question: written(guess?.question),
      options: mapping(guess?.options.map(({ text }, index) => [OPTION_NAMES[index], written(text)])),
    },
  };
  const lines = writeExperiment(scene.experiment).trimEnd().split('\n');
  const head = stringify(direction, { lineWidth: 0, aliasDuplicateObjects: false });
  return `${head}experiment:\n${lines.map((line) => `  ${line}\n`).join('')}`;
}
