import { lazyModule } from '../kit/lazy-module.ts';

/** Ask as soon as the learner starts, and the verdict won't wait. */
export const { load: withGrading, useModule: useGrading } = lazyModule(() => import('./grading.ts'));
