// All that a quiz needs only once it has been answered. use-grading.ts loads it; a static import would cost every chapter.
export { gradeChallenge, gradePrediction, withSearch } from '@offset-zero/sim';
export { ChallengeResult } from './ChallengeResult.tsx';
export { readDraft } from './draft.ts';
export { PredictionResult } from './PredictionResult.tsx';
