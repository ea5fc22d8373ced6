import { BEFORE_START_MS, type Experiment, runExperiment } from '@offset-zero/sim';
import { loadVariant } from '../disk/course-files.ts';
import { expectKind, readTextFile } from '../disk/text-file.ts';
import { suggestion } from '../i18n/english/course-causes.ts';
import { blamingFile, InputError } from '../i18n/english/input-error.ts';
import type { Language } from '../i18n/language.ts';
import { literalSpans, type Span } from '../i18n/quiz/template.ts';
import { cutsAt, type Moment, momentOfMark } from '../widgets/player/playback.ts';
import type { Embedded } from '../widgets/scene/embed/link.ts';
import { SCENE_LIMITS, type Scene } from '../widgets/scene/types.ts';
import { VIEW_NAMES, type ViewName } from '../widgets/scene/view-names.ts';
import { kindOf, stemOf } from '../workshop/plan/library.ts';
import { loadSceneFile, shippedLibrary } from '../workshop/plan/plan-file.ts';
import { inLanguage } from '../workshop/plan/scenes.ts';
import { UsageError } from './command.ts';

export interface EmbedChoices {
  lang?: Language | undefined;
  title?: string | undefined;
  view?: string | undefined;
  variant?: string | undefined;
}

function viewNamed(name: string): ViewName {
  const view = VIEW_NAMES.find((each) => each === name);
  if (!view) throw new UsageError(`There is no view "${name}"${suggestion(name, VIEW_NAMES)}.`);
  return view;
}

/** An experiment stops at its marks and its end, where the run's own latest news is the caption. */
function undirected(file: string, experiment: Experiment): Scene<Span[]> {
  const run = blamingFile(file, () => runExperiment(experiment));
  const marked = Object.keys(run.marks).flatMap((mark) => momentOfMark(experiment, run, mark) ?? []);
  const within = marked.filter(({ atMs }) => atMs > BEFORE_START_MS && atMs < run.atMs).sort((a, b) => a.atMs - b.atMs);
  const distinct = [...new Map(within.map((moment) => [moment.atMs, moment])).values()];
  const moments: Moment[] = [...distinct.slice(0, SCENE_LIMITS.stops - 1), { atMs: run.atMs }];
  return {
    type: 'run',
    name: stemOf(file),
    title: literalSpans(stemOf(file)),
    lead: [],
    show: [],
    startMs: null,
    stops: moments.map(({ atMs }) => ({ name: String(atMs), atMs, caption: [] })),
    cuts: moments.flatMap(cutsAt),
    experiment,
    settings: {},
    actions: [],
    task: [],
  };
}

function asWritten(file: string, { lang, variant }: EmbedChoices): Embedded & { lang: Language } {
  const text = readTextFile(file);
  if (kindOf({ name: file, text }) === 'experiment') {
    if (!lang) throw new UsageError('Choose the language of the controls with --lang ko or --lang ru.');
    return { lang, scene: undirected(file, loadVariant(file, variant)), guess: null };
  }
  expectKind(file, text, 'scene');
  if (variant !== undefined) throw new UsageError('--variant is for an experiment. A scene names its own.');
  const { scene, guess, languages } = loadSceneFile(file, shippedLibrary());
  const chosen = lang ?? (languages.length === 1 ? languages[0] : undefined);
  if (!chosen) throw new UsageError('The scene is in both languages. Choose one with --lang ko or --lang ru.');
  if (!languages.includes(chosen)) {
    throw new InputError(`${file}: the scene has no text under "${chosen}"; add it, or use --lang ${languages[0]}`);
  }
  return { lang: chosen, scene: inLanguage(scene, chosen), guess: guess?.[chosen] ?? null };
}

/** An experiment's or a scene's file as an embed. Throws an `InputError`. */
export function loadEmbedded(file: string, choices: EmbedChoices): Embedded & { lang: Language } {
  const { title, view } = choices;
  if (title !== undefined && [...title].length > SCENE_LIMITS.titleCharacters) {
    throw new UsageError(`--title takes at most ${SCENE_LIMITS.titleCharacters} characters.`);
  }
  const changes = {
    ...(title && { title: literalSpans(title) }),
    ...(view !== undefined && { view: viewNamed(view) }),
  };
  const written = asWritten(file, choices);
  return { ...written, scene: { ...written.scene, ...changes } };
}
