import type { LoadedQuiz, YamlFile } from '@offset-zero/sim';
import { gradePrediction, type Prediction, type Quiz, rightAnswer } from '@offset-zero/sim';
import { unseenVariants } from '../../unseen-variants.ts';
import type { Played } from './wording.ts';

/** A chapter's prediction can't be answered from memory: of a scene, or of another variant. */
export function checkUnseen(loaded: LoadedQuiz, played: readonly Played[], content: string): void {
  const { variants } = loaded;
  const file: YamlFile = loaded.file;
  if (variants[0].task.kind === 'challenge') return;
  const unseen = unseenVariants(loaded, content).map(({ variant }) => variant);
  const [first, ...others] = played.flatMap(({ quiz: { task, ...rest }, run }) =>
    task.kind !== 'challenge' && unseen.includes(rest.variant)
      ? [{ quiz: { ...rest, task } satisfies Quiz<Prediction>, run }]
      : [],
  );
  if (!first || others.length === 0) {
    file.refuse(
      ['experiment'],
      `a chapter’s prediction needs two variants that no scene plays, and has ${unseen.length}: add to "vary"`,
    );
  }
  const answer = rightAnswer(first.quiz, first.run);
  if (others.every(({ quiz, run }) => gradePrediction(quiz, answer, run).correct)) {
    file.refuse(['vary'], `every variant that no scene plays has the same answer, ${JSON.stringify(answer)}`);
  }
}
