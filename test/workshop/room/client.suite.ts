import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { measureRoundTrip, reportCheck, streamsPass } from '../../../src/workshop/client/connection-check.ts';
import { FIRST_WORD_MS, openFeed, SILENCE_MS } from '../../../src/workshop/client/feed.ts';
import { connectInstructor } from '../../../src/workshop/client/instructor.ts';
import { openSeat } from '../../../src/workshop/client/participant.ts';
import { RoomError } from '../../../src/workshop/protocol/errors.ts';
import { POLL_MS, PRESENCE_MS } from '../../../src/workshop/protocol/limits.ts';
import { classroom, startServer } from './classroom.ts';
import { STEP } from './server-process.ts';

const eventually = (read) => expect.poll(read, { timeout: 20_000, interval: 10 });

afterEach(() => vi.useRealTimers());

test('what was sent while the server was down arrives once, even from a page that reloaded', async () => {
  const room = await classroom();
  const { origin, code } = room;
  const { token } = await room.join();
  const desk = await connectInstructor(room.secret, origin).openRoom(code);
  let mail: unknown;
  const before = openSeat(code, token, { origin, onMail: (kept) => (mail = JSON.parse(JSON.stringify(kept))) });
  onTestFinished(desk.close);
  desk.send({ type: 'goto', step: STEP.choice });
  await eventually(() => before.$view.get()?.step.type).toBe('question');

  await room.close();
  await eventually(() => before.$connection.get()).toBe('offline');
  for (const option of ['kept', 'twice', 'lost']) before.vote(STEP.choice, 1, [option]);
  desk.send({ type: 'goto', step: STEP.choice, phase: 'discuss' });
  expect(desk.$state.get().phase).toBe('discuss');
  before.close();
  const after = openSeat(code, token, { origin, mail });
  onTestFinished(after.close);

  await startServer(room.dataFolder, { port: room.port });
  await eventually(() => desk.$view.get().tallies).toEqual([[{ answer: ['lost'], count: 1 }]]);
  await eventually(() => [after.$view.get()?.state.phase, after.$unsent.get()]).toEqual(['discuss', []]);
  await eventually(() => after.$view.get().own.votes).toEqual([{ round: 1, answer: ['lost'], isLate: false }]);

  await connectInstructor(room.secret, origin).deleteRoom(code);
  await eventually(() => [desk.$connection.get(), after.$connection.get()]).toEqual(['gone', 'denied']);
});

test('votes cast in an outage count up to the close, and a change after it is told', async () => {
  const room = await classroom();
  const { origin, code } = room;
  const desk = await connectInstructor(room.secret, origin).openRoom(code);
  const seats = [await room.join(), await room.join()].map(({ token }) => openSeat(code, token, { origin }));
  for (const part of [desk, ...seats]) onTestFinished(part.close);
  desk.send({ type: 'goto', step: STEP.choice });
  for (const seat of seats) await eventually(() => seat.$view.get()?.step.type).toBe('question');
  seats[0].vote(STEP.choice, 1, ['kept']);
  await eventually(() => desk.$view.get().shared.answered).toBe(1);

  await room.close();
  for (const seat of seats) for (const option of ['twice', 'lost']) seat.vote(STEP.choice, 1, [option]);
  await sleep(20);
  desk.send({ type: 'goto', step: STEP.choice, phase: 'reveal' }, { type: 'goto', step: STEP.run });
  await eventually(() => desk.$isCutOff.get()).toBe(true);
  // A tap is dated from the last message, so it seems earlier by as long as that took to be read.
  await sleep(500);
  seats[1].vote(STEP.choice, 1, ['kept']);

  await startServer(room.dataFolder, { port: room.port });
  await eventually(() => seats.map((seat) => [seat.$view.get().state.step, seat.$view.get().own.missed])).toMatchObject(
    [
      [STEP.run, []],
      [STEP.run, [{ step: STEP.choice, round: 1, isChange: true }]],
    ],
  );
  await eventually(() => seats[0].$unsent.get()).toEqual([]);
  expect((await room.results()).questions[0].rounds[0].tally).toEqual([{ answer: ['lost'], count: 2 }]);
});

test('orders that two windows shared during an outage are obeyed once, however late the second copy comes', async () => {
  const room = await classroom();
  const open = () => connectInstructor(room.secret, room.origin).openRoom(room.code);
  const [first, second] = await Promise.all([open(), open()]);
  onTestFinished(first.close);
  onTestFinished(second.close);
  await room.close();
  for (const phase of ['discuss', 'revote']) first.send({ type: 'goto', step: STEP.choice, phase });
  const shared = first.$unconfirmed.get();
  expect(shared).toHaveLength(2);

  const restarted = await startServer(room.dataFolder, { port: room.port });
  first.send({ type: 'goto', step: STEP.choice, phase: 'reveal' });
  await eventually(() => first.$unconfirmed.get()).toEqual([]);
  await restarted.close();
  second.share(shared);
  second.share(shared);
  expect([second.$state.get().phase, second.$unconfirmed.get()]).toEqual(['revote', shared]);

  await startServer(room.dataFolder, { port: room.port });
  await eventually(() => second.$unconfirmed.get()).toEqual([]);
  expect([(await room.desk()).shared.state.phase, second.$state.get().phase]).toEqual(['reveal', 'reveal']);
});

test('a device whose stream is open but silent is offline, and one that answers heartbeats is not', async () => {
  vi.useFakeTimers({ toFake: ['Date', 'performance', 'setInterval', 'clearInterval'], shouldAdvanceTime: true });
  const room = await classroom();
  const [silent, lively] = [await room.join(), await room.join()];
  const stream = await fetch(`${room.origin}/api${room.path}/seat/stream`, {
    headers: { authorization: `Bearer ${silent.token}` },
  });
  const seat = openSeat(room.code, lively.token, { origin: room.origin });
  onTestFinished(seat.close);
  await new Promise((resolve) => seat.$view.listen(resolve));
  vi.advanceTimersByTime(PRESENCE_MS.streaming);
  const online = async () => (await room.desk()).people.map(({ isOnline }) => isOnline);
  await eventually(online).toEqual([false, true]);
  expect((await room.desk()).shared.present).toBe(2);
  await stream.body.cancel();
});

function feedOver(openStream) {
  vi.useFakeTimers();
  const caller = { request: vi.fn(openStream), json: vi.fn(async () => ({ by: 'poll' })) };
  const received = [];
  const feed = openFeed(caller, '/room', ({ by }) => received.push(by));
  onTestFinished(feed.close);
  return { caller, received };
}

test('behind a proxy that holds streams back, the feed polls', async () => {
  const { received, caller } = feedOver(
    (_method, _path, _body, signal) =>
      new Promise((_, reject) => signal.addEventListener('abort', () => reject(new RoomError('unreachable')))),
  );
  await vi.advanceTimersByTimeAsync(FIRST_WORD_MS + 2 * POLL_MS);
  expect(received).toEqual(['poll', 'poll', 'poll']);
  expect(caller.request).toHaveBeenCalledTimes(1);
});

test('a stream that dies in silence is replaced', async () => {
  const { received } = feedOver(async (_method, _path, _body, signal) => {
    const start = (stream) => {
      stream.enqueue(new TextEncoder().encode('data: {"by":"stream"}\n\n'));
      signal.addEventListener('abort', () => stream.error(signal.reason));
    };
    return { body: new ReadableStream({ start }) };
  });
  await vi.advanceTimersByTimeAsync(SILENCE_MS - 1);
  expect(received).toEqual(['stream']);
  await vi.advanceTimersByTimeAsync(1000);
  expect(received).toEqual(['stream', 'stream']);
});

test("a connection check reaches the instructor's overview", async () => {
  const { origin, secret } = await startServer();
  const check = { id: '1234', roundTripMs: await measureRoundTrip(origin), streams: await streamsPass(origin) };
  expect(await reportCheck(check, origin)).toBe(true);
  const { checks } = await connectInstructor(secret, origin).overview();
  expect(checks).toMatchObject([{ id: '1234', streams: true, from: '127.0.0.1' }]);
});
