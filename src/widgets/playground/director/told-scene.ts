import { BEFORE_START_MS, type SettingValue, type Timeline } from '@offset-zero/sim';
import { directorMessages } from '../../../i18n/director/index.ts';
import type { Language } from '../../../i18n/language.ts';
import { literalSpans, type Span } from '../../../i18n/quiz/template.ts';
import type { Guess } from '../../scene/guess.ts';
import { type RunScene, SCENE_LIMITS } from '../../scene/types.ts';
import type { SceneNotes } from '../state/scene-notes.ts';
import { viewsFor } from './offers.ts';

export interface ToldScene {
  scene: RunScene<Span[]>;
  guess: Guess | null;
}

export const NO_NOTES: SceneNotes = {
  format: 1,
  title: '',
  lead: '',
  view: 'stage',
  startMs: null,
  stops: [],
  switches: [],
  asks: null,
};

/** One is left for the end, where a prediction is answered. */
export const MOST_KEPT_STOPS = SCENE_LIMITS.stops - 1;

/** The run may have been shortened since the start was chosen. */
export function startOf({ startMs }: SceneNotes, { endMs }: Timeline): number | null {
  return startMs !== null && startMs < endMs ? startMs : null;
}

/** A stop that the run no longer reaches stays in the notes with its caption, and out of the scene. */
export function isInScene(atMs: number, notes: SceneNotes, run: Timeline): boolean {
  return atMs > (startOf(notes, run) ?? BEFORE_START_MS) && atMs <= run.endMs;
}

export function withStop(notes: SceneNotes, stop: SceneNotes['stops'][number]): SceneNotes {
  const others = notes.stops.filter(({ atMs }) => atMs !== stop.atMs);
  return { ...notes, stops: [...others, stop].sort((a, b) => a.atMs - b.atMs) };
}

function guessAbout(lang: Language, fate: NonNullable<SceneNotes['asks']>): Guess {
  const { questions, yes, no } = directorMessages[lang];
  const query = `ledger[fates=${fate}].count`;
  return {
    question: literalSpans(questions[fate]),
    options: [
      { text: literalSpans(yes), claims: [{ query, min: 1 }] },
      { text: literalSpans(no), claims: [{ query, is: 0 }] },
    ],
  };
}

/** A name for files, which a plan can quote without quotes. */
function nameOf(title: string): string {
  const words = title
    .normalize('NFC')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu);
  return words?.slice(0, 6).join('-') ?? 'scene';
}

/** `offered` are the switches that suit the run. */
export function toldScene(
  lang: Language,
  notes: SceneNotes,
  run: Timeline,
  offered: Record<string, SettingValue[]>,
): ToldScene {
  const messages = directorMessages[lang];
  const { experiment, endMs } = run;
  const kept = notes.stops.filter(({ atMs }) => isInScene(atMs, notes, run));
  // A prediction is about the whole run, so the reader must see all of it before the verdict.
  const needsEnd = kept.length === 0 || (notes.asks !== null && kept.at(-1)?.atMs !== endMs);
  const stops = needsEnd ? [...kept, { atMs: endMs, caption: '' }] : kept;
  const settings = Object.entries(offered).filter(([address]) => notes.switches.includes(address));
  return {
    guess: notes.asks && guessAbout(lang, notes.asks),
    scene: {
      type: 'run',
      name: nameOf(notes.title),
      title: literalSpans(notes.title.trim() || messages.untitled),
      lead: literalSpans(notes.lead.trim()),
      view: viewsFor(experiment).find((view) => view === notes.view) ?? 'stage',
      show: [],
      startMs: startOf(notes, run),
      stops: stops.map(({ atMs, caption }, index) => ({
        name: `stop-${index + 1}`,
        atMs,
        caption: literalSpans(caption.trim()),
      })),
      experiment,
      settings: Object.fromEntries(settings),
      actions: [],
      task: literalSpans(settings.length > 0 ? messages.task : ''),
    },
  };
}
