import { readFileSync } from 'node:fs';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { courseLibrary } from '../../../src/workshop/plan/course.ts';
import { resolvePlan } from '../../../src/workshop/plan/resolve.ts';
import { ROOM_LIMITS, STUCK_AFTER } from '../../../src/workshop/protocol/limits.ts';
import { replay } from '../../../src/workshop/server/replay.ts';
import { ReplayQueue } from '../../../src/workshop/server/replay-queue.ts';
import { challengeFor } from '../../../src/workshop/server/rules.ts';
import { classroom, plan } from './classroom.ts';
import { PLAN_FILE, STEP } from './server-process.ts';

const { quiz } = plan.steps[STEP.actions];
const { solution } = quiz.task;
const doing = (...steps) => ({ settings: {}, actions: steps.map((step) => ({ atMs: 2000, step })) });

afterEach(() => vi.useRealTimers());

test('the server grades by replay, counts a resent attempt once, and knows who is stuck', async () => {
  const room = await classroom();
  const [solver, failer, asker, idler] = [await room.join(), await room.join(), await room.join(), await room.join()];
  expect((await solver.attempt(STEP.actions, solution)).error).toBe('not-open');
  await room.go(STEP.actions);

  // The first replay has to start its thread, and a vote does not wait for that.
  await room.go(STEP.choice);
  const order = [];
  await Promise.all([
    failer.attempt(STEP.actions, {}, { passed: true, grade: { passed: true } }).then(({ grade }) => order.push(grade)),
    idler.vote(STEP.choice, ['lost']).then(() => order.push('vote')),
  ]);
  expect(order).toEqual(['vote', { passed: false, moves: 0, refusal: null }]);
  await room.go(STEP.actions);

  for (const _ of [1, 2]) await solver.attempt(STEP.actions, solution, { serial: 7 });
  for (const _ of [1, 2]) await failer.attempt(STEP.actions, {});
  await asker.post('progress', { step: STEP.actions, hints: 1, wantsHelp: true });
  const { people, shared } = await room.desk();
  expect(shared.answered).toBe(1);
  expect(people).toMatchObject([
    { stuck: null, solution, effort: { attempts: 1, bestMoves: quiz.task.par } },
    { stuck: 'attempts', solution: null, effort: { attempts: 3, bestMoves: null } },
    { stuck: 'asked', effort: { hints: 1 } },
    { stuck: null, effort: null },
  ]);
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + STUCK_AFTER.silentMs });
  expect((await room.desk()).people.map(({ stuck }) => stuck)).toEqual([null, 'attempts', 'asked', 'silent']);
  expect((await room.results()).challenges).toMatchObject([{ tried: 2, solved: 1 }]);
});

test.each([
  ['action', doing({ type: 'wipe', brokers: [1] })],
  ['setting', { settings: { acks: 0 }, actions: [] }],
  ['too-many-moves', doing(...Array(51).fill({ type: 'stop', brokers: [1] }))],
  ['impossible', doing({ type: 'stop', brokers: [9] })],
  ['impossible', doing({ type: 'stop' })],
  ['impossible', doing({ type: 'stop', brokers: [{}] })],
  ['impossible', doing({ type: 'constructor' })],
])('moves that the challenge does not offer are refused: %s', (refusal, moves) => {
  expect(replay({ quiz, moves }).grade).toEqual({ passed: false, moves: 0, refusal });
});

test('only what the engine read of a solution is kept', () => {
  const actions = solution.actions.map(({ atMs, step }) => ({ atMs, step: { ...step, note: '<b>' } }));
  expect(replay({ quiz, moves: { settings: {}, actions } }).moves).toEqual(solution);
});

test('a challenge that must survive any fault is searched on the server too', () => {
  const text = readFileSync(PLAN_FILE, 'utf8').replace('acks-lose-it', 'acks-survive-the-night');
  const scripted = resolvePlan([{ name: 'class.yaml', text }], courseLibrary()).steps[STEP.actions].quiz;
  const withTask = (task) => ({ ...scripted, task: { ...scripted.task, goal: {}, writes: null, ...task } });
  const survives = { faults: 1, outageFaults: 0, kinds: ['wipe'], harms: ['loss'], schedules: 40 };
  const passes = (task, settings) => replay({ quiz: withTask(task), moves: { settings, actions: [] } }).grade.passed;
  expect(passes({ survives: undefined }, { acks: 1 })).toBe(true);
  expect(passes({ survives }, { acks: 1 })).toBe(false);
  expect(passes({ survives }, scripted.task.solution.settings)).toBe(true);
});

test('replay work is bounded in events, time, waiting and attempts', async () => {
  const send = quiz.experiment.steps.find(({ type }) => type === 'send');
  const steps = [
    { ...send, count: 60_000, everyMs: 50 },
    { type: 'wait', ms: 5_000_000 },
  ];
  const heavy = { ...quiz, experiment: { ...quiz.experiment, steps } };
  expect(replay({ quiz: heavy, moves: doing() })).toBeNull();

  const queue = new ReplayQueue({ ...ROOM_LIMITS, replayMs: 1, replaysWaiting: 2 });
  onTestFinished(() => queue.close());
  const outcomes = ['a', 'a', 'b', 'c'].map((who, index) =>
    queue.replay(who, { quiz, moves: doing({ type: 'stop', brokers: [index] }) }).catch(({ code }) => code),
  );
  expect(await Promise.all(outcomes)).toEqual(['too-much-work', 'busy', 'too-much-work', 'busy']);

  const works = new Map([[STEP.actions, new Map([[1, { attempts: ROOM_LIMITS.attemptsPerChallenge, serial: 5 }]])]]);
  const room = { plan, works, position: { state: { visited: { [STEP.actions]: {} } } } };
  expect(() => challengeFor(room, 1, { step: STEP.actions, serial: 6 })).toThrow(/at most 100 attempts/);
});
