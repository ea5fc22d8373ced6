import { offeredItems, rightAnswer, runExperiment } from '@offset-zero/sim';
import { afterEach, expect, test, vi } from 'vitest';
import { PRESENCE_MS, ROOM_LIMITS } from '../../../src/workshop/protocol/limits.ts';
import { csvText } from '../../../src/workshop/server/csv.ts';
import { classroom, plan, sheetOf, startServer } from './classroom.ts';
import { STEP } from './server-process.ts';

afterEach(() => vi.useRealTimers());

/** Only the time of day is faked, for the server in this process. */
const later = (ms) => vi.setSystemTime(Date.now() + ms);
const tapped = (atMs) => ({
  timing: { heardAtMs: atMs, before: { steadyMs: 0, wallMs: 0 }, after: { steadyMs: 0, wallMs: Date.now() - atMs } },
});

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

test('a vote counts by when it was cast, and a closed round changes only once it is reopened', async () => {
  const room = await classroom();
  const [slow, late] = [await room.join(), await room.join()];
  const first = async () => (await room.results()).questions[0].rounds[0].tally;
  await room.go(STEP.choice);
  const whileOpenMs = Date.now();
  later(1000);
  await room.go(STEP.choice, 'reveal');
  later(1000);
  await slow.vote(STEP.choice, ['kept'], 1, tapped(whileOpenMs));
  for (const phase of ['revote', 'discuss', 'vote']) await room.go(STEP.choice, phase);
  expect((await late.vote(STEP.choice, ['lost'], 2)).error).toBe('not-open');
  expect((await late.vote(STEP.choice, ['lost'], 1, { opening: 2 })).error).toBe('not-open');
  expect((await late.vote(STEP.choice, ['lost'])).own.missed).toMatchObject([{ round: 1, isChange: false }]);
  expect((await slow.vote(STEP.choice, ['lost'])).own).toMatchObject({
    votes: [{ answer: ['kept'], isLate: false }],
    missed: [{ step: STEP.choice, round: 1, isChange: true }],
  });

  later(1000);
  await room.send({ type: 'reopen', step: STEP.choice, round: 1 });
  expect(await first()).toEqual([{ answer: ['kept'], count: 1 }]);
  expect((await late.vote(STEP.choice, ['kept'], 1, { opening: 2 })).own.missed).toEqual([]);
  expect(await first()).toEqual([{ answer: ['kept'], count: 2 }]);
});

test("a window's overtaken order takes back no vote, and an open second round stays private", async () => {
  const room = await classroom();
  const mina = await room.join();
  await room.go(STEP.choice, 'revote');
  await mina.vote(STEP.choice, ['kept'], 2);
  later(1000);
  await room.send({ type: 'goto', step: STEP.choice, phase: 'discuss' }, { type: 'tally', isShown: true });
  expect((await mina.view()).room.tallies).toEqual([[]]);
  const commands = [{ type: 'goto', step: STEP.choice, phase: 'reveal' }];
  await room.instructor(`${room.path}/commands`, { commands, ageMs: 60_000 });
  expect((await mina.view()).room.tallies).toEqual([[], [{ answer: ['kept'], count: 1 }]]);
});

test('a seat may change its answer only so often', async () => {
  const room = await classroom();
  const mina = await room.join();
  await room.go(STEP.number);
  const errors = [];
  vi.useFakeTimers({ toFake: ['performance'] });
  for (let sent = 0; sent <= ROOM_LIMITS.votesPerRound; sent += 25) {
    vi.advanceTimersByTime(60_000);
    const replies = await Promise.all(Array.from({ length: 25 }, () => mina.vote(STEP.number, sent)));
    errors.push(...replies.flatMap(({ error }) => error ?? []));
  }
  expect(errors).toEqual(Array(25).fill('too-many-attempts'));
});

test('a restarted server still counts those who were in the room, and not those who had left', async () => {
  const room = await classroom();
  await room.join('left');
  later(PRESENCE_MS.present);
  const [first, second] = [await room.join(), await room.join(), await room.join('out of reach')];
  for (const step of [STEP.number, STEP.choice]) await room.go(step);
  await room.close();
  later(2 * PRESENCE_MS.present);
  await startServer(room.dataFolder, { port: room.port });
  // The first request may go out on a connection to the old server.
  await expect.poll(() => first.view().then(({ status }) => status)).toBe(200);
  for (const person of [first, second]) await person.vote(STEP.choice, ['lost']);
  expect((await room.desk()).shared).toMatchObject({ answered: 2, present: 3 });
  later(PRESENCE_MS.present);
  expect((await room.desk()).shared).toMatchObject({ answered: 2, present: 2 });
});

test('the sheet has a row for everyone, tells namesakes apart and marks a solution made after it was shown', async () => {
  const room = await classroom();
  const [early, delayed, copier] = [await room.join('Анна'), await room.join('Анна'), await room.join('민아')];
  await room.join();
  const rows = async () => (await sheetOf(room, 'answers.csv?lang=ko')).trim().split('\r\n').slice(1);
  expect((await rows()).at(-1)).toBe(',,,,4,"","ko",,,,,,,,,,1,"#4",,');
  await room.go(STEP.choice);
  await room.go(STEP.settings);
  const { solution } = plan.steps[STEP.settings].quiz.task;
  await early.attempt(STEP.settings, solution);
  const whileWorkingMs = Date.now();
  later(1000);
  await room.go(STEP.settings, 'solution');
  await room.go(STEP.settings, 'work');
  later(1000);
  await delayed.attempt(STEP.settings, solution, tapped(whileWorkingMs));
  await copier.attempt(STEP.settings, solution);
  const ends = (await rows()).map((row) => row.split('"ko",')[1]);
  expect(ends[0]).toBe('1,,,,,,,,,1,"Анна #1",,');
  expect(ends.slice(4)).toEqual([
    ',,1,,,1,0,1,1,1,"Анна #1",0,1',
    ',,1,,,1,0,1,1,1,"Анна #2",0,1',
    ',,1,,,1,0,1,1,1,"민아 #3",1,0',
    ',,0,,,0,0,,1,1,"#4",,',
  ]);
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

  const sheet = (file) => sheetOf(room, file);
  const russian = await sheet('answers.csv?lang=ru');
  expect(russian).toMatch(/^\ufeff"Шаг";"ID шага";/);
  expect(russian).toContain(';2;"Олег; ""О""";"ru";1;99,5;0;0;');
  expect(russian.split('\r\n')).toHaveLength(1 + 5 * people.length + 1);
  expect(await sheet('answers.csv?lang=ko')).toContain(`,3,"'=1+1","ko",1,98,0,0,`);
  expect(await sheet('questions.csv?lang=ko')).toContain(`"오개념","${choice.misconceptions[0].label.ko}",0,2,0,"`);
});

test('no cell of a sheet can become a formula, even in a spreadsheet that splits it otherwise', () => {
  const cells = ['=1', '+1', '-1', '@a', ' =1', '＝1', 'a,=1', 'a;"=1', 'a-b', -1.5, null];
  expect(csvText([cells], 'ru')).toBe(`\ufeff"'=1";"'+1";"'-1";"'@a";"' =1";"'＝1";"a,'=1";"a;'""=1";"a-b";-1,5;\r\n`);
});
