import { atom } from 'nanostores';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createCloseGuard, DOUBLE_CLICK_MS } from '../../../src/workshop/present/close-guard.ts';
import { applyCommand, initialState } from '../../../src/workshop/protocol/state.ts';

const plan = { steps: [{ type: 'question' }, { type: 'slide' }] };
const CLOSE = [{ type: 'goto', step: 0, phase: 'discuss' }];
const PEOPLE = {
  voted: { isPresent: true, isOnline: true, hasVoted: true },
  pocketed: { isPresent: true, isOnline: false, hasVoted: true },
  thinking: { isPresent: true, isOnline: true, hasVoted: false },
  unheard: { isPresent: true, isOnline: false, hasVoted: false },
};

beforeEach(() => vi.useFakeTimers({ toFake: ['performance'] }));
afterEach(() => vi.useRealTimers());

/** Just after the press that showed the question. */
function roomOf(...kinds) {
  const $state = atom(initialState(plan));
  const people = kinds.map((kind) => PEOPLE[kind]);
  const tallies = [[{ answer: 1, count: people.filter(({ hasVoted }) => hasVoted).length }]];
  const $view = atom({ shared: { state: $state.get(), present: people.length }, people, tallies });
  const room = { plan, $state, $view, $isCutOff: atom(false), $addresses: atom(['http://laptop.test']) };
  const guard = createCloseGuard(room, () => {});
  $state.set(applyCommand(plan, $state.get(), { type: 'goto', step: 0, stop: 1 }, 0));
  const press = (afterMs = DOUBLE_CLICK_MS, commands = CLOSE) => {
    vi.advanceTimersByTime(afterMs);
    return guard.allows(commands) ? 'sent' : (guard.$held.get()?.doubt ?? 'ignored');
  };
  return { ...room, press };
}

test('no run of quick presses closes a round that nobody has answered, and a considered one does', () => {
  const { press } = roomOf('thinking');
  expect([press(200), press(500), press(500), press()]).toEqual(['unanswered', 'unanswered', 'unanswered', 'sent']);
});

test('a double click closes a round only if everyone has answered', () => {
  const { press } = roomOf('voted', 'thinking');
  expect([press(200), press(), roomOf('voted').press(200)]).toEqual(['ignored', 'sent', 'sent']);
});

test('an outage is told even after another warning, and leaving the step needs none', () => {
  const { press, $isCutOff } = roomOf('thinking');
  press();
  $isCutOff.set(true);
  expect([press(0, [{ type: 'goto', step: 1 }]), press(), press()]).toEqual(['sent', 'cut-off', 'sent']);
});

test('phones that are out of reach are told, unless they are few or have answered', () => {
  const offNetwork = roomOf('voted');
  offNetwork.$addresses.set([]);
  const rooms = [
    roomOf('voted', 'unheard'),
    roomOf('pocketed'),
    offNetwork,
    roomOf('voted', 'pocketed', 'pocketed', 'unheard'),
  ];
  expect(rooms.map(({ press }) => press())).toEqual(['away', 'away', 'away', 'sent']);
});
