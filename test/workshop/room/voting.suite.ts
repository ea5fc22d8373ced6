import { offeredItems, rightAnswer, runExperiment } from '@offset-zero/sim';
import { expect, test } from 'vitest';
import { csvText } from '../../../src/workshop/server/csv.ts';
import { classroom, plan } from './classroom.ts';
import { STEP } from './server-process.ts';

function rightAt(step) {
  const { quiz } = plan.steps[step];
  return rightAnswer(quiz, runExperiment(quiz.experiment));
}

test('an answer must fit a round that has been opened', async () => {
  const room = await classroom();
  const mina = await room.join();
  expect((await mina.vote(STEP.choice, ['lost'])).error).toBe('not-open');
  expect((await mina.vote(STEP.slide, ['lost'])).error).toBe('not-open');
  for (const step of [STEP.number, STEP.order, STEP.choice]) await room.go(step);
  expect((await mina.vote(STEP.choice, ['lost'], 2)).error).toBe('not-open');
  const misfits = [
    ...[[], ['lost', 'kept'], ['lost', 'lost'], ['other'], 1].map((answer) => [STEP.choice, answer]),
    [STEP.number, ['1']],
    [STEP.number, 1e300],
    [STEP.order, rightAt(STEP.order).slice(1)],
  ];
  for (const [step, answer] of misfits) expect((await mina.vote(step, answer)).error, `${answer}`).toBe('bad-request');
});

test('a set counts as one answer in whatever order and language it was picked', async () => {
  const room = await classroom();
  await room.go(STEP.set);
  const { quiz } = plan.steps[STEP.set];
  const all = offeredItems(quiz, runExperiment(quiz.experiment));
  await (await room.join('', 'ko')).vote(STEP.set, all);
  await (await room.join('', 'ru')).vote(STEP.set, all.toReversed());
  await (await room.join('', 'ru')).vote(STEP.set, rightAt(STEP.set));
  const tally = [
    { answer: all, count: 2 },
    { answer: rightAt(STEP.set), count: 1 },
  ];
  expect(await room.desk()).toMatchObject({ tallies: [tally], correct: [1] });
});

test('a delayed vote counts until the room has seen the tally, and after that changes nothing', async () => {
  const room = await classroom();
  const [slow, slower] = [await room.join(), await room.join()];
  await room.go(STEP.choice);
  await room.go(STEP.choice, 'discuss');
  expect((await slow.vote(STEP.choice, ['kept'])).own.votes).toMatchObject([{ isLate: false }]);
  await room.send({ type: 'tally', isShown: true });
  await room.go(STEP.choice, 'revote');
  expect((await slower.vote(STEP.choice, ['lost'])).own.votes).toMatchObject([{ isLate: true }]);
  await slower.vote(STEP.choice, ['lost'], 2);
  await room.go(STEP.choice, 'reveal');
  await room.go(STEP.slide);
  await slow.vote(STEP.choice, ['lost']);
  await slow.vote(STEP.choice, ['lost'], 2);
  const [question] = (await room.results()).questions;
  expect(question.rounds.map(({ tally }) => tally)).toEqual([
    [{ answer: ['kept'], count: 1 }],
    [{ answer: ['lost'], count: 1 }],
  ]);
  expect(question.votes.filter(({ isLate }) => isLate)).toHaveLength(2);
});

test('the exports give the misconceptions, and how the discussion moved people', async () => {
  const room = await classroom();
  const people = [await room.join('민아'), await room.join('Олег; "О"', 'ru'), await room.join('=1+1')];
  const voteAll = (step, answers, round = 1) =>
    Promise.all(answers.map((answer, index) => people[index].vote(step, answer, round)));
  await room.go(STEP.choice);
  await voteAll(STEP.choice, [['kept'], ['kept'], ['lost']]);
  await room.go(STEP.choice, 'revote');
  await voteAll(STEP.choice, [['lost'], ['twice'], ['lost']], 2);
  await room.go(STEP.number);
  await voteAll(STEP.number, [rightAt(STEP.number) - 1, 99.5, 98]);
  await room.go(STEP.order);
  await voteAll(STEP.order, [rightAt(STEP.order).toReversed()]);
  await room.go(STEP.set);
  await voteAll(STEP.set, [rightAt(STEP.set).slice(1)]);

  const results = await room.results();
  expect(results).toMatchObject({ kind: 'offset-zero-results', format: 1 });
  const [choice, number, order, set] = results.questions;
  expect(choice.shift).toEqual({ stayedRight: 1, wrongToRight: 1, rightToWrong: 0, stayedWrong: 1 });
  expect(choice.misconceptions).toMatchObject([
    {
      about: ['kept'],
      counts: [2, 0],
      feedback: { ko: expect.stringMatching(/[가-힣]/), ru: expect.stringMatching(/[а-я]/) },
    },
    { about: ['twice'], counts: [0, 1] },
  ]);
  expect(number.misconceptions).toMatchObject([
    { about: [], counts: [2], label: { ru: 'Другое число' } },
    { about: ['last-offset'], counts: [1] },
  ]);
  expect(order.misconceptions).toMatchObject([{ type: 'misplaced', counts: [1] }]);
  expect(set.misconceptions).toMatchObject([{ type: 'missing', about: rightAt(STEP.set).slice(0, 1) }]);

  const sheet = async (file) => {
    const headers = { authorization: `Bearer ${room.secret}` };
    const response = await fetch(`${room.origin}/api${room.path}/export/${file}`, { headers });
    return Buffer.from(await response.arrayBuffer()).toString();
  };
  const russian = await sheet('answers.csv?lang=ru');
  expect(russian).toMatch(/^\ufeff"Шаг";"ID шага";/);
  expect(russian).toContain(';2;"Олег; ""О""";"ru";1;99,5;0;0;');
  expect(russian.split('\r\n')).toHaveLength(1 + 11 + 1);
  expect(await sheet('answers.csv?lang=ko')).toContain(`,3,"'=1+1","ko",1,98,0,0,`);
  expect(await sheet('questions.csv?lang=ko')).toContain(`"오개념","${choice.misconceptions[0].label.ko}",0,2,0,"`);
});

test('no cell of a sheet can become a formula, even in a spreadsheet that splits it otherwise', () => {
  const cells = ['=1', '+1', '-1', '@a', ' =1', '＝1', 'a,=1', 'a;"=1', 'a-b', -1.5, null];
  expect(csvText([cells], 'ru')).toBe(`\ufeff"'=1";"'+1";"'-1";"'@a";"' =1";"'＝1";"a,'=1";"a;'""=1";"a-b";-1,5;\r\n`);
});
