import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { ChallengeStep } from '../../../src/workshop/plan/types.ts';
import { CALLING_BACK, entering, spotlighting, turnTo } from '../../../src/workshop/present/clicker.ts';
import { drive } from '../../../src/workshop/present/console/drive.ts';
import { openLocalTalk, startLocalTalk, storedTalk } from '../../../src/workshop/present/local-talk.ts';
import { perform } from '../../../src/workshop/present/remote.ts';
import { isRevealed, openRound, withPolls } from '../../../src/workshop/protocol/state.ts';
import { createScene, follow, positionOf } from '../../../src/workshop/slides/scene.ts';
import { indexOf, plan } from './talk-plan.ts';

const LONG_ENOUGH_MS = 60_000;

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['Date'] });
  vi.stubGlobal('requestAnimationFrame', () => 0);
  vi.stubGlobal('cancelAnimationFrame', () => {});
});
afterEach(() => vi.useRealTimers());

function lectern(id = 'hello') {
  startLocalTalk(plan, 'ko');
  const talk = openLocalTalk(storedTalk().$value.get()!, 'ko');
  const state = () => talk.$state.get();
  const jump = (to) => talk.send(...entering(plan, state(), indexOf(to)));
  const where = () =>
    `${plan.steps[state().step]!.id} ${state().phase} ${state().stop}${state().isReleased ? ' released' : ''}`;
  const press = (action, waitMs = LONG_ENOUGH_MS) => {
    perform(talk, action);
    vi.setSystemTime(Date.now() + waitMs);
    return where();
  };
  /** What a screen that opens now would show. */
  const screen = () => {
    const scene = createScene(plan.steps[state().step]!, isRevealed(state().phase))!;
    follow(scene, state(), Date.now());
    return scene;
  };
  jump(id);
  return {
    talk,
    state,
    jump,
    where,
    press,
    screen,
    presses: (action, count) => Array.from({ length: count }, () => press(action)),
  };
}

test('Next alone takes a talk through its stops, its task, both votes and the answer', () => {
  const { presses, talk } = lectern();
  expect(talk.$desk.get().timer.sinceMs).toBeNull();
  expect(presses('next', 11)).toEqual([
    'crash show 0',
    'crash show 1',
    'crash show 2',
    'crash show 3 released',
    'choice vote 0',
    'choice vote 1',
    'choice discuss 1',
    'choice revote 1',
    'choice reveal 0',
    'choice reveal 1',
    'choice explain 0',
  ]);
  expect(talk.$desk.get().timer.sinceMs).not.toBeNull();
  expect(presses('next', 30).at(-1)).toMatch(/^task solution [1-9]/);
  expect(presses('back', 45).at(-1)).toBe('hello show 0');
});

test('a quick question has one vote, unless the instructor opens a discussion', () => {
  const { presses, state } = lectern('number');
  expect([...presses('next', 2), ...presses('back', 1)]).toEqual(['number vote 1', 'number reveal 0', 'number vote 1']);
  expect(state().run).toBeNull();

  const other = lectern('number');
  other.talk.send(...turnTo(plan.steps[state().step] as never, state().step, state(), ['discuss', 1]));
  expect(other.presses('next', 2)).toEqual(['number revote 1', 'number reveal 0']);
});

test('coming back to an answered question reopens no vote', () => {
  const { presses, jump, where } = lectern('number');
  presses('next', 3);
  jump('pause');
  expect(presses('back', 1)[0]).toMatch(/^number explain/);
  jump('hello');
  jump('number');
  expect(where()).toBe('number reveal 0');
});

test('paging back and forth through a revealed question opens no round, until one is reopened', () => {
  const { talk, press, presses, state } = lectern('choice');
  const openAfter = (action, count) => Array.from({ length: count }, () => press(action) && openRound(state()));
  expect([...openAfter('next', 3), ...openAfter('back', 1), ...openAfter('next', 2)]).toEqual([
    1,
    null,
    2,
    null,
    2,
    null,
  ]);
  expect([...openAfter('back', 5), ...openAfter('next', 5)]).toEqual(Array(10).fill(null));
  expect(presses('back', 2).at(-1)).toBe('choice vote 1');
  talk.send({ type: 'reopen', step: state().step, round: 1 });
  expect([openRound(state()), ...openAfter('next', 2)]).toEqual([1, null, null]);
});

test('a second round that was passed over is not held once the answer is known', () => {
  const { talk, presses, state } = lectern('choice');
  talk.send(...turnTo(plan.steps[state().step] as never, state().step, state(), ['reveal', 0]));
  expect([...presses('back', 1), ...presses('next', 1)]).toEqual(['choice vote 1', 'choice reveal 0']);
});

test('a talk that was stored without polls resumes in its open round', () => {
  const { presses, state } = lectern('choice');
  presses('next', 3);
  const visits = Object.entries(state().visited).map(([step, { phase, rounds }]) => [step, { phase, rounds }]);
  expect(withPolls({ ...state(), visited: Object.fromEntries(visits) })).toEqual(state());
});

test('a press during play finishes it, and a latecomer finds the run on its way', () => {
  const { press, screen, state } = lectern('crash');
  press('next', 300);
  const { atMs, towardsMs } = positionOf(screen(), state().run, Date.now());
  expect(towardsMs).toBe(2000);
  expect(atMs).toBeGreaterThan(0);
  expect(atMs).toBeLessThan(2000);
  expect(press('next', 0)).toBe('crash show 1');
  expect([screen().clock.$atMs.get(), screen().clock.$playing.get()]).toEqual([2000, false]);
});

test('a live change reaches every screen, outlasts the clicker, and is gone after a reset', () => {
  const { talk, press, screen } = lectern('crash');
  const lost = () =>
    screen()
      .lanes[0]!.$view.get()
      .ledger.filter(({ fate }) => fate === 'lost').length;
  const playThrough = () => [press('next'), press('next')].at(-1);
  for (const [acks, count] of [
    [1, 1],
    ['all', 0],
  ] as const) {
    drive(talk, screen()).reset();
    expect(screen().player!.$isChanged.get()).toBe(false);
    drive(talk, screen()).player!.setSetting('acks', acks);
    expect(playThrough()).toBe('crash show 2');
    expect(lost()).toBe(count);
  }
  drive(talk, screen()).clock.seek(1000);
  drive(talk, screen()).player!.act({ type: 'stop', brokers: [3] });
  expect(screen().player!.save().actions).toEqual([{ atMs: 1000, step: { type: 'stop', brokers: [3] } }]);
});

test('a room that was called back is not released again', () => {
  const { talk, presses } = lectern('crash');
  expect(presses('next', 3).at(-1)).toBe('crash show 3 released');
  talk.send(...CALLING_BACK);
  expect(presses('next', 1)).toEqual(['choice vote 0']);
});

test('the clicker passes over skipped steps, starts a break, and moves nothing behind a blank screen', () => {
  const { talk, press, state } = lectern('hello');
  talk.setDesk({ skipped: ['crash', 'choice', 'number'] });
  press('blank');
  expect([press('next'), talk.$desk.get().cover]).toEqual(['hello show 0', null]);
  expect(press('next', 0)).toBe('pause show 0');
  expect(state().endsAtMs).toBe(Date.now() + 600_000);
  expect(press('back')).toBe('hello show 0');
});

test("a participant's solution stays on show through the explanation, and goes when the work resumes", () => {
  const { talk, state, presses, screen } = lectern('task');
  const { solution } = (plan.steps[state().step] as ChallengeStep).quiz.task;
  const later = { ...solution, actions: solution.actions.map((action) => ({ ...action, atMs: action.atMs + 7 })) };
  talk.send(...spotlighting(state().step, later, 'Анна'));
  expect(presses('next', 2)).toEqual(['task solution 0', 'task solution 1']);
  expect([state().spotlight?.by, screen().player!.save().actions]).toEqual(['Анна', later.actions]);
  expect(presses('back', 2).at(-1)).toBe('task work 1');
  expect([state().spotlight, screen().player!.save().actions]).toEqual([null, []]);
});

test('no order of presses puts a run or a solution on screen before the reveal', () => {
  const moves = fc.array(fc.tuple(fc.constantFrom('next', 'next', 'back'), fc.constantFrom(0, LONG_ENOUGH_MS)), {
    minLength: 25,
    maxLength: 25,
  });
  fc.assert(
    fc.property(fc.constantFrom('choice', 'order'), moves, (id, presses) => {
      const { talk, press, state, screen } = lectern(id);
      for (const [action, waitMs] of presses) {
        press(action, waitMs);
        if (state().phase === 'show' || isRevealed(state().phase)) continue;
        expect([state().run, state().spotlight]).toEqual([null, null]);
        if (state().phase !== 'work') expect(screen().lanes[0]!.$timeline.get().result.ledger).toEqual([]);
      }
      talk.close();
    }),
    { seed: 8, numRuns: 8 },
  );
});
