import {
  type Challenge,
  gradeChallenge,
  gradePrediction,
  MOST_MOVES,
  offeredItems,
  type Prediction,
  packVariants,
  runExperiment,
  type Step,
  unpackVariants,
  upToMark,
} from '@offset-zero/sim';
import { describe, expect, test } from 'vitest';
import { CRASH, QUIZZES, variantsOf } from './fixtures.ts';

const prediction = (text: string, experiment?: string) => variantsOf<Prediction>(text, experiment)[0];

describe('predictions', () => {
  test('each variant of a choice has its own answer', () => {
    const answers = variantsOf<Prediction>(QUIZZES.choice).map((quiz) => [
      quiz.variant,
      gradePrediction(quiz, ['kept']).correct,
    ]);
    expect(Object.fromEntries(answers)).toEqual({
      'acks=1 count=2': false,
      'acks=1 count=3': false,
      'acks=all count=2': true,
      'acks=all count=3': true,
    });
  });

  test('changing a setting in the experiment changes the graded answer with no other edit', () => {
    const safer = CRASH.replace('acks: $acks', 'acks: all');
    expect(gradePrediction(prediction(QUIZZES.choice), ['lost']).correct).toBe(true);
    expect(gradePrediction(prediction(QUIZZES.choice, safer), ['lost'])).toMatchObject({
      correct: false,
      expected: ['kept'],
    });
  });

  test('picking every option of a choice, or none, is wrong', () => {
    const quiz = prediction(QUIZZES.choice);
    expect([['kept', 'lost'], []].map((given) => gradePrediction(quiz, given).correct)).toEqual([false, false]);
    expect(() => gradePrediction(quiz, 1)).toThrow(TypeError);
  });

  test('a wrong number is traced to the mistake that gives it', () => {
    const quiz = prediction(QUIZZES.number);
    expect([1, 3, 0, 7, Number.NaN].map((given) => gradePrediction(quiz, given).mistakes)).toEqual([
      [],
      ...['sent', 'last-offset', null, null].map((known) => [{ type: 'number', known }]),
    ]);
  });

  test('a time is graded in its unit, within the tolerance', () => {
    const quiz = prediction(
      `${QUIZZES.order.replace('order', 'number').replace('sends.value', 'marks.cut-off.atMs')}unit: s\nwithin: 0.5\n`,
    );
    expect([1.4, 1.5, 2.5, 2000].map((given) => gradePrediction(quiz, given).correct)).toEqual([
      false,
      true,
      true,
      false,
    ]);
  });

  test('a set names what is extra and what is missing', () => {
    const quiz = prediction(QUIZZES.set);
    expect(gradePrediction(quiz, ['v1', 'v0']).correct).toBe(true);
    expect(gradePrediction(quiz, ['first', 'v0']).mistakes).toEqual([
      { type: 'extra', items: ['first'] },
      { type: 'missing', items: ['v1'] },
    ]);
  });

  test('events are ordered by the run, and the first swapped pair is named', () => {
    const quiz = prediction(QUIZZES.events);
    expect(gradePrediction(quiz, ['cut', 'down', 'elected']).correct).toBe(true);
    expect(gradePrediction(quiz, ['cut', 'down']).correct).toBe(false);
    expect(gradePrediction(quiz, ['cut', 'elected', 'down']).mistakes).toEqual([
      { type: 'misplaced', earlier: 'down', later: 'elected' },
    ]);
  });

  test('options come in every order over the variants, and in another at the next turn', () => {
    const quiz = prediction(QUIZZES.choice);
    const run = runExperiment(quiz.experiment);
    const firsts = Array.from({ length: 200 }, (_, salt) => {
      const variant = { ...quiz, variant: String(salt) };
      const offered = offeredItems(variant, run);
      expect(offeredItems(JSON.parse(JSON.stringify(variant)), run)).toEqual(offered);
      expect(offeredItems(variant, run, 1)).toEqual(offered.toReversed());
      return offered[0];
    });
    expect(Math.abs(firsts.filter((id) => id === 'kept').length - 100)).toBeLessThan(25);
  });

  test('items to order are never offered in the right order', () => {
    const quiz = prediction(QUIZZES.order);
    const run = runExperiment(quiz.experiment);
    for (let salt = 0; salt < 40; salt++) {
      const offered = offeredItems({ ...quiz, variant: String(salt) }, run, salt % 3);
      expect(offered).not.toEqual(['first', 'v0', 'v1']);
      expect(offered.toSorted()).toEqual(['first', 'v0', 'v1']);
    }
  });

  test('the run up to a mark has nothing of the steps in the same millisecond after it', () => {
    const { experiment } = prediction(QUIZZES.choice);
    const { facts } = runExperiment(upToMark(experiment, 'cut-off', runExperiment(experiment)));
    expect(facts.at(-1)).toMatchObject({ type: 'marked', name: 'cut-off' });
  });

  test('variants come back whole from the form that a page carries', () => {
    const variants = variantsOf(QUIZZES.choice);
    const carried = JSON.stringify(packVariants(variants));
    expect(unpackVariants(JSON.parse(carried))).toEqual(JSON.parse(JSON.stringify(variants)));
    expect(carried.length).toBeLessThan(JSON.stringify(variants).length / 2);
  });
});

describe('challenges', () => {
  const grade = (settings: Record<string, string | number>, steps: [number, Step][] = [], text = QUIZZES.challenge) =>
    gradeChallenge(variantsOf<Challenge>(text)[0], {
      settings,
      actions: steps.map(([atMs, step]) => ({ atMs, step })),
    });

  test("the author's solution passes, and doing nothing does not", () => {
    expect(grade({ acks: 'all' })).toMatchObject({ passed: true, moves: 1, writes: { acked: 3, sent: 3 } });
    expect(grade({ acks: 1 })).toMatchObject({ passed: false, moves: 0, goal: { safe: false } });
  });

  test('so does a solution that the author never thought of', () => {
    expect(grade({}, [[500, { type: 'kill', brokers: [1] }]])).toMatchObject({ passed: true, moves: 1 });
  });

  test('losing nothing by writing nothing does not pass', () => {
    expect(grade({}, [[500, { type: 'kill', brokers: [1, 2, 3] }]])).toMatchObject({
      passed: false,
      moves: 3,
      goal: { safe: true },
      writes: { met: false, acked: 1, sent: 3 },
    });
  });

  test('moves that the challenge does not offer are refused', () => {
    const kill: Step = { type: 'kill', brokers: [2] };
    const refusals = [
      grade({ acks: 0 }),
      grade({ retries: 0 }),
      grade({}, [[0, { type: 'wipe', brokers: [1] }]]),
      grade({}, [[0, { type: 'kill', brokers: [9] }]]),
      grade({}, [[999, kill]], `${QUIZZES.challenge}setup: { stage: calm }`),
      grade({}, Array(MOST_MOVES + 1).fill([0, kill])),
    ];
    expect(refusals.map(({ refusal }) => refusal?.code)).toEqual([
      'setting',
      'setting',
      'action',
      'impossible',
      'too-early',
      'too-many-moves',
    ]);
  });
});
