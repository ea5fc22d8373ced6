import { nearestName } from './nearest.ts';

export type Reference =
  | 'experiment'
  | 'scene'
  | 'quiz'
  | 'block'
  | 'mark'
  | 'stop'
  | 'option'
  | 'value'
  | 'choice'
  | 'variant'
  | 'param'
  | 'picture';

export type FileKind = 'experiment' | 'scene' | 'quiz' | 'wording' | 'plan' | 'block' | 'accepted';

/** A rule of quizzes that a file breaks. */
export type QuizRule =
  | 'many-variants'
  | 'own-actions'
  | 'aim'
  | 'no-number'
  | 'not-whole'
  | 'no-option'
  | 'several-options'
  | 'no-event'
  | 'item-twice'
  | 'mappings'
  | 'not-offered'
  | 'item-count';

export type PlanLimit =
  | 'files'
  | 'fileCharacters'
  | 'steps'
  | 'stepMinutes'
  | 'titleCharacters'
  | 'points'
  | 'lineCharacters'
  | 'codeLines'
  | 'codeLineCharacters'
  | 'noteCharacters'
  | 'stops'
  | 'pollOptions'
  | 'timelineEvents'
  | 'timeCharacters'
  | 'pictureBytes'
  | 'allPictureBytes'
  | 'runEvents'
  | 'resolvedCharacters';

/** Why a quiz, a scene or a plan is refused, apart from the causes that they share with experiments. */
export type CourseCause =
  | { code: 'no-plan' }
  | { code: 'no-library' }
  | { code: 'several-plans'; files: string[] }
  | { code: 'not-resolved' }
  | { code: 'encoding'; encoding: string }
  | { code: 'no-language' }
  | { code: 'no-wording'; name: string }
  | { code: 'unknown-reference'; kind: Reference; name: string; nearest?: string | undefined; choices?: string[] }
  | { code: 'other-kind'; quiz: string; kind: 'question' | 'challenge' }
  | { code: 'other-file'; found: FileKind; wanted: FileKind | 'cluster'; name?: string }
  | { code: 'two-variants' }
  | { code: 'picture-outside'; name: string }
  | { code: 'picture-type'; name: string }
  | { code: 'options-differ'; ko: number; ru: number }
  | { code: 'no-such-variant'; variants: string[] }
  | { code: 'no-moment'; found: string }
  | { code: 'stops-out-of-order'; name: string }
  | { code: 'bad-query'; query: string; part: string; nearest?: string | undefined }
  | { code: 'no-value'; query: string }
  | { code: 'bad-markup' }
  | { code: 'minutes-differ'; stated: number; sum: number }
  | { code: 'quiz-rule'; rule: QuizRule; items: readonly string[] }
  | { code: 'too-few'; least: number }
  | { code: 'too-many'; most: number }
  | { code: 'other-format'; found: string }
  | { code: 'unreadable' }
  | { code: 'solution-fails'; broken?: string[] }
  | { code: 'language-missing'; language: string }
  | { code: 'past-limit'; limit: PlanLimit; most: number }
  /** A refusal in its caller's own words, which are not translated. */
  | { code: 'unworded'; detail: string };

export function unknownReference(
  kind: Reference,
  name: string,
  valid: readonly string[],
): CourseCause & { code: 'unknown-reference' } {
  const others = valid.filter((other) => other !== name);
  return { code: 'unknown-reference', kind, name, nearest: nearestName(name, others) };
}
