import type { Challenge, Prediction, Quiz, Wording } from '@offset-zero/sim';
import type { Language } from '../../i18n/language.ts';
import type { Span } from '../../i18n/quiz/template.ts';
import type { CompareScene, RunScene } from '../../widgets/scene/types.ts';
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
}

export interface PlanSection {
  title: Localized<string>;
  /** For the take-home sheet. */
  takeaways: Localized<Line[]>;
}

export type PlanStep = SlideStep | RunStep | CompareStep | QuestionStep | ChallengeStep | BreakStep;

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
