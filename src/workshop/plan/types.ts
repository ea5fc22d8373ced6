import type { Challenge, Prediction, Quiz, Wording } from '@offset-zero/sim';
import type { Language } from '../../i18n/language.ts';
import type { Span } from '../../i18n/quiz/template.ts';
import type { CompareScene, RunScene } from '../../widgets/scene/types.ts';
import type { ViewName } from '../../widgets/scene/view-names.ts';
import type { Extra } from '../../widgets/stage/extras.ts';

/** A plan after resolving: plain JSON with all that presenting it needs. The answers come from running it. */

export const PLAN_FORMAT = 1;
export const PLAN_KIND = 'offset-zero-plan';

/** Always has both languages. Where the author wrote only one, the other repeats it. */
export type Localized<Value> = Record<Language, Value>;

/** One line or paragraph, with its numbers filled in. `<Rich spans>` draws it. */
export type Line = Span[];

export interface Plan {
  kind: typeof PLAN_KIND;
  format: typeof PLAN_FORMAT;
  /** Its file's name, without the extension. */
  name: string;
  /** Those that the author wrote. A step taken from the course has both. */
  languages: Language[];
  title: Localized<string>;
  summary: Localized<string>;
  /** Of all the steps, with nothing cut. */
  minutes: number;
  sections: PlanSection[];
  /** Never empty. */
  steps: PlanStep[];
  /** Apart from the steps, which are sent to every screen again and again. Left out if there are none. */
  pictures?: PictureData[];
}

/** No SVG, which can hold scripts and fetch other files. */
export const PICTURE_TYPES = ['image/png', 'image/jpeg', 'image/webp', 'image/gif'] as const;

export interface PictureData {
  type: (typeof PICTURE_TYPES)[number];
  base64: string;
}

export interface StepPicture {
  /** Into the plan's `pictures`. */
  index: number;
  alt: Localized<string>;
}

export interface PlanSection {
  title: Localized<string>;
  /** For the take-home sheet. */
  takeaways: Localized<Line[]>;
}

export type PlanStep =
  SlideStep | TimelineStep | PollStep | RunStep | CompareStep | QuestionStep | ChallengeStep | BreakStep;

interface StepBase {
  /** Unique in the plan: Latin letters, digits, `_` and `-`. */
  id: string;
  /** An index into `sections`. */
  section: number;
  title: Localized<Line>;
  minutes: number;
  /** When it begins if nothing is cut, from the start of the plan. */
  startMinute: number;
  /** Marked as one to skip when running late. No other step depends on it. */
  isCut: boolean;
  /** Paragraphs for the instructor alone. */
  notes: Localized<Line[]>;
}

export interface SlideStep extends StepBase {
  type: 'slide';
  /** At most five, each short. */
  points: Localized<Line[]>;
  /** A command or a listing, the same in both languages. */
  code: string | null;
  /** Where there is a room, this slide shows how to join it. */
  showsJoin: boolean;
  picture?: StepPicture;
}

export const EVENT_TONES = ['bad', 'warn', 'good'] as const;

/** What happened when. The clicker uncovers one event at a time. */
export interface TimelineStep extends StepBase {
  type: 'timeline';
  events: { at: Localized<Line>; text: Localized<Line>; tone: (typeof EVENT_TONES)[number] | null }[];
}

/** One vote with no right answer. */
export interface PollStep extends StepBase {
  type: 'poll';
  question: Localized<Line>;
  /** A vote names an option by its letter, `A` for the first. */
  options: { letter: string; label: Localized<Line> }[];
  isMultiple: boolean;
  /** It asks the prediction of the scene that is the next step, whose last stop gives the answer. */
  isPrediction?: true;
  picture?: StepPicture;
}

export type RunStep = StepBase & RunScene<Localized<Line>>;
export type CompareStep = StepBase & CompareScene<Localized<Line>>;

interface Asking<Asked extends Prediction | Challenge> {
  /** The quiz's name. */
  name: string;
  /** One variant, the same for everyone. */
  quiz: Quiz<Asked>;
  wording: Localized<Wording>;
  show: Extra[];
  view?: ViewName | undefined;
}

/** Predict, discuss, vote again, run. */
export interface QuestionStep extends StepBase, Asking<Prediction> {
  type: 'question';
  /** False for a quick one, which is planned as one vote and the run. */
  hasDiscussion: boolean;
}

export interface ChallengeStep extends StepBase, Asking<Challenge> {
  type: 'challenge';
}

export interface BreakStep extends StepBase {
  type: 'break';
}

/** A row of the list of plans that the site publishes. */
export type PlanSummary = Pick<Plan, 'name' | 'title' | 'summary' | 'minutes'>;
