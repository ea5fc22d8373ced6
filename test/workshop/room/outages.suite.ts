import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { tapAt, timingAt } from '../../../src/workshop/client/stopwatch.ts';
import { applyCommand, initialState, openRound, PHASES, pollAt } from '../../../src/workshop/protocol/state.ts';
import { tappedAtMs } from '../../../src/workshop/protocol/timing.ts';
import { openDataFolder } from '../../../src/workshop/server/database.ts';
import { resultsOf } from '../../../src/workshop/server/results.ts';
import { afterBallot, afterOrder, seated } from '../../../src/workshop/server/rules.ts';
import { Store } from '../../../src/workshop/server/store.ts';
import { ownView } from '../../../src/workshop/server/views.ts';
import { newFolder, plan as wholePlan } from './classroom.ts';
import { STEP } from './server-process.ts';

// Two questions that take any number, so that every tap has an answer of its own.
const plan = { ...wholePlan, steps: [wholePlan.steps[STEP.number], wholePlan.steps[STEP.number]] };
const HOUR_MS = 3_600_000;
const SEATS = [1, 2, 3, 4];

const seat = fc.constantFrom(...SEATS);
const step = fc.constantFrom(0, 0, 0, 1);
const command = fc.oneof(
  fc.record({ type: fc.constant('goto'), step, phase: fc.constantFrom(...PHASES.question) }),
  fc.record({ type: fc.constant('goto'), step, phase: fc.constantFrom('vote', 'revote') }),
  fc.record({ type: fc.constant('reopen'), step, round: fc.constantFrom(1, 2) }),
);
const happening = (weight, type, fields = {}) => ({
  weight,
  arbitrary: fc.record({ type: fc.constant(type), afterMs: fc.constantFrom(2, 300, 20_000), ...fields }),
});
const story = fc.array(
  fc.oneof(
    happening(8, 'tap', { seat }),
    happening(4, 'hear', { seat }),
    happening(3, 'post', { seat, isReplyLost: fc.boolean() }),
    happening(2, 'upset', { seat, byMs: fc.constantFrom(-HOUR_MS, -900, 900, HOUR_MS) }),
    happening(4, 'command', { command }),
    happening(3, 'order', { window: fc.constantFrom(0, 1), isReplyLost: fc.boolean() }),
    happening(2, 'arrive', { place: fc.nat() }),
    happening(1, 'kill'),
    happening(2, 'start'),
  ),
  { minLength: 100, maxLength: 100 },
);

/**
 * The server's rules and database, the devices' stopwatch and the console's state, with every delivery in the story's
 * hands. Odd seats sleep, reload and have their requests held up on the way. Even seats have their clocks reset.
 */
function play(database, happenings, seen) {
  let nowMs = 1_800_000_000_000;
  let store = new Store(database, () => {});
  const code = store.create(plan, nowMs);
  const room = () => store.get(code);
  for (const each of SEATS) store.saveParticipant(room(), seated(room(), `token ${each}`, { lang: 'ko' }));
  let state = initialState(plan);
  const windows = [[], []];
  const inFlight = [];
  const taps = [];
  const phones = SEATS.map((each) => ({ page: 0, steady: -nowMs, wall: each * HOUR_MS - 9_000_000, outbox: [] }));
  const clocks = ({ page, steady, wall }) => ({ page, steadyMs: nowMs + steady, wallMs: nowMs + wall });
  const take = (from, ballot) => {
    const vote = afterBallot(room(), from, ballot, nowMs);
    if (vote) store.saveVote(room(), vote);
  };
  const acts = {
    hear(_, phone) {
      if (store) Object.assign(phone, { state: room().position.state, heard: { atMs: nowMs, reading: clocks(phone) } });
    },
    tap({ seat }, phone) {
      const round = phone.state && openRound(phone.state);
      if (!round) return;
      const { step } = phone.state;
      const [serial, { opening }] = [taps.length + 1, pollAt(phone.state, step, round)];
      phone.outbox.push({ serial, step, round, opening, answer: serial, tap: tapAt(clocks(phone), phone.heard) });
      taps.push({ seat, step, round, answer: serial, isTimely: pollAt(state, step, round).isOpen });
      seen[`${taps.at(-1).isTimely ? 'timely' : 'late'} ${store ? 'up' : 'down'}`]++;
    },
    post({ seat, isReplyLost }, phone) {
      if (!store || phone.outbox.length === 0) return;
      const { tap, ...letter } = phone.outbox[0];
      const ballot = { ...letter, timing: timingAt(clocks(phone), tap) };
      if (isReplyLost && seat % 2) return inFlight.push([seat, ballot]);
      take(seat, ballot);
      if (!isReplyLost) phone.outbox.shift();
    },
    arrive({ place }) {
      if (store && inFlight.length > 0) take(...inFlight.splice(place % inFlight.length, 1)[0]);
    },
    upset({ seat, byMs }, phone) {
      if (seat % 2 === 0) phone.wall += byMs;
      else if (byMs < 0) Object.assign(phone, { page: phone.page + 1, steady: -nowMs, state: undefined });
      else [nowMs, phone.steady] = [nowMs + byMs, phone.steady - byMs];
    },
    command({ command }) {
      state = applyCommand(plan, state, command, nowMs);
      for (const orders of windows) orders.push({ sender: 'console', serial: nowMs, commands: [command], atMs: nowMs });
    },
    order({ window, isReplyLost }) {
      const [order] = windows[window];
      if (!store || !order) return;
      store.saveRoom(room(), afterOrder(room(), { ...order, ageMs: nowMs - order.atMs }, nowMs), null);
      if (!isReplyLost) windows[window].shift();
    },
    kill() {
      store = null;
      inFlight.length = 0;
    },
    start() {
      store ??= new Store(database, () => {});
    },
  };
  const happen = (one) => {
    nowMs += one.afterMs ?? 2;
    acts[one.type](one, phones[one.seat - 1]);
  };
  for (const seat of SEATS) happen({ type: 'hear', seat });
  happenings.forEach(happen);

  happen({ type: 'start' });
  for (const seat of SEATS) while (phones[seat - 1].outbox.length > 0) happen({ type: 'post', seat });
  for (const window of [0, 1]) while (windows[window].length > 0) happen({ type: 'order', window });
  for (const type of ['kill', 'start']) happen({ type });
  return { room: room(), state, taps };
}

test('through outages, restarts and wrong clocks, no timely vote is lost or moved, and each late one is told', async () => {
  const { database, close } = await openDataFolder(newFolder());
  onTestFinished(close);
  const seen = { 'timely up': 0, 'timely down': 0, 'late up': 0, 'late down': 0 };
  fc.assert(
    fc.property(story, (happenings) => {
      database.exec('BEGIN');
      try {
        const { room, state, taps } = play(database, happenings, seen);
        const lastOfEach = (some) => [
          ...new Map(some.map((tap) => [`${tap.step} ${tap.round} ${tap.seat}`, tap])).values(),
        ];
        const text = (votes) => votes.map(({ step, round, seat, answer }) => [step, round, seat, answer].join()).sort();
        const counted = resultsOf(room).questions.flatMap(({ step, votes }) =>
          votes.filter(({ isLate }) => !isLate).map((vote) => ({ ...vote, step })),
        );
        const told = [...room.participants.values()].flatMap((participant) =>
          ownView(room, participant).missed.map((vote) => ({ ...vote, seat: participant.seat, answer: vote.serial })),
        );
        expect(room.position.state).toEqual(state);
        expect(text(counted)).toEqual(text(lastOfEach(taps.filter(({ isTimely }) => isTimely))));
        expect(text(told)).toEqual(text(lastOfEach(taps).filter(({ isTimely }) => !isTimely)));
      } finally {
        database.exec('ROLLBACK');
      }
    }),
    { seed: 12, numRuns: 200 },
  );
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(100);
});

test('a device that both sleeps and has its clock reset never has a tap dated too late', () => {
  const span = fc.record({ steadyMs: fc.nat(HOUR_MS), sleptMs: fc.nat(HOUR_MS) });
  fc.assert(
    fc.property(span, span, fc.integer({ min: -HOUR_MS, max: HOUR_MS }), fc.boolean(), (a, b, resetMs, isBefore) => {
      const [beforeMs, afterMs] = [a.steadyMs + a.sleptMs, b.steadyMs + b.sleptMs];
      const before = { steadyMs: a.steadyMs, wallMs: beforeMs + (isBefore ? resetMs : 0) };
      const after = { steadyMs: b.steadyMs, wallMs: afterMs + (isBefore ? 0 : resetMs) };
      expect(tappedAtMs({ heardAtMs: 0, before, after }, beforeMs + afterMs)).toBeLessThanOrEqual(beforeMs);
    }),
    { seed: 12 },
  );
});
