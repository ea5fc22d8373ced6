import { describe, expect, test } from 'vitest';
import { newToken } from '../../../src/workshop/client/participant.ts';
import { RATES, ROOM_LIMITS } from '../../../src/workshop/protocol/limits.ts';
import { RateLimit } from '../../../src/workshop/server/rate-limit.ts';
import { callerOf, classroom, openRoom, plan } from './classroom.ts';
import { STEP } from './server-process.ts';

const times = (count, work) => Promise.all(Array.from({ length: count }, (_, index) => work(index)));

describe('the secret', () => {
  test('alone controls a room or reads its results', async () => {
    const room = await classroom();
    const { token } = await room.join();
    const { path } = room;
    const reads = ['plan', 'desk', 'desk/stream', 'export/results.json', 'export/answers.csv', 'export/questions.csv'];
    const requests = [
      ['/overview'],
      ['/plans/class'],
      ['/rooms', {}],
      ...reads.map((route) => [`${path}/${route}`]),
      [`${path}/desk?secret=${room.secret}`],
      [`${path}/commands`, { commands: [{ type: 'goto', step: 1 }] }],
      [path, undefined, 'DELETE'],
    ];
    for (const credential of [null, token, room.secret.slice(0, -1), `${room.secret}0`]) {
      for (const [route, body, method] of requests) {
        const refusal = await callerOf(room.origin, credential)(route, body, method);
        expect(refusal, `${route}`).toMatchObject({ status: 401, error: 'bad-secret' });
      }
    }
    expect((await room.desk()).shared.state.step).toBe(0);
  });

  test('is in no view, and no token or other name is either', async () => {
    const room = await classroom();
    const [mina, oleg] = [await room.join('민아'), await room.join('Олег')];
    const desk = await room.desk();
    const all = JSON.stringify([desk, await room.results(), await room.instructor('/overview'), await mina.view()]);
    for (const hidden of [room.secret, mina.token, oleg.token]) expect(all).not.toContain(hidden);
    expect(JSON.stringify([await mina.view(), desk.shared])).not.toContain('Олег');
  });
});

describe('a participant', () => {
  test('has one vote, however often it is sent, and an old copy never replaces a newer one', async () => {
    const room = await classroom();
    const mina = await room.join();
    await room.go(STEP.choice);
    await times(5, () => mina.vote(STEP.choice, ['kept'], 1, { serial: 1 }));
    await mina.vote(STEP.choice, ['lost'], 1, { serial: 2 });
    await mina.vote(STEP.choice, ['kept'], 1, { serial: 1 });
    expect((await room.desk()).tallies).toEqual([[{ answer: ['lost'], count: 1 }]]);
  });

  test('is the same one after joining again', async () => {
    const room = await classroom();
    const mina = await room.join('민아');
    await times(3, () => mina.call(`${room.path}/join`, { lang: 'ru' }));
    expect((await room.desk()).people).toMatchObject([{ seat: 1, name: '민아', lang: 'ru' }]);
  });

  test("can't vote for another, or in another room", async () => {
    const room = await classroom();
    const other = await openRoom(room);
    const [mina, oleg] = [await room.join(), await room.join()];
    await Promise.all([room.go(STEP.choice), other.go(STEP.choice)]);
    await oleg.vote(STEP.choice, ['kept'], 1, { seat: 1, token: mina.token });
    const ballot = { serial: 9, step: STEP.choice, round: 1, answer: ['lost'] };
    for (const refused of [
      await callerOf(room.origin, newToken())(`${room.path}/seat/vote`, ballot),
      await callerOf(room.origin, null)(`${room.path}/seat/vote`, ballot),
      await mina.call(`${other.path}/seat/vote`, ballot),
    ]) {
      expect(refused).toMatchObject({ status: 401, error: 'not-joined' });
    }
    expect((await room.desk()).people.map(({ hasVoted }) => hasVoted)).toEqual([false, true]);
    expect((await callerOf(room.origin, 'short')(`${room.path}/join`, { lang: 'ko' })).status).toBe(400);
  });

  test('gets no notes, tally, explanation, run or solution ahead of time', async () => {
    const room = await classroom();
    const [mina, oleg] = [await room.join(), await room.join()];
    expect(JSON.stringify(await mina.view())).not.toMatch(/강사만 읽는|Заметка/);

    const run = { changes: {}, actions: [], atMs: 60_000, playing: false, untilMs: null, speed: 1 };
    await room.send({ type: 'goto', step: STEP.choice }, { type: 'run', run }, { type: 'tally', isShown: true });
    await oleg.vote(STEP.choice, ['kept']);
    const hidden = await mina.view();
    expect(hidden.room).toMatchObject({ answered: 1, present: 2, tallies: null, state: { run: null } });
    expect(hidden.step.wording.ru).toEqual({ ...plan.steps[STEP.choice].wording.ru, explanation: [], feedback: {} });
    await room.go(STEP.choice, 'reveal');
    const shown = await mina.view();
    expect(shown.room).toMatchObject({ tallies: [[{ answer: ['kept'], count: 1 }]], state: { run } });
    expect(shown.step.wording).toEqual(plan.steps[STEP.choice].wording);

    const { solution } = plan.steps[STEP.actions].quiz.task;
    await room.send(
      { type: 'goto', step: STEP.actions },
      { type: 'spotlight', spotlight: { moves: solution, by: null } },
    );
    const challenge = await mina.view();
    expect([challenge.step.quiz.task.solution.actions, challenge.room.state.spotlight]).toEqual([[], null]);
  });

  test('keeps a name as text', async () => {
    const room = await classroom();
    const kept = ["'); DROP TABLE participants; --", '<img src=x onerror=alert(1)>', '👩‍💻'.repeat(13)];
    for (const name of [...kept, ` ${'민아'.normalize('NFD')}\r\n\u202eКим\0 `, '\u3164\u2800']) await room.join(name);
    expect((await room.results()).participants.map(({ name }) => name)).toEqual([...kept, '민아 Ким', '']);
    expect((await room.join('가'.repeat(41))).joined).toMatchObject({
      status: 400,
      message: expect.stringMatching(/40 characters/),
    });
  });
});

describe('limits', () => {
  test('a full room fits behind one address, and one more is refused', async () => {
    const room = await classroom();
    for (let batch = 0; batch < ROOM_LIMITS.participants / 50; batch++) await times(50, () => room.join());
    expect((await room.join()).joined).toMatchObject({ status: 409, error: 'room-full' });
    expect((await room.desk()).people).toHaveLength(ROOM_LIMITS.participants);
  });

  test('a body that is too large, too deep or malformed is refused with its cause', async () => {
    const room = await classroom();
    const mina = await room.join();
    const post = (body) => mina.call(`${room.path}/seat/vote`, body);
    const large = ' '.repeat(ROOM_LIMITS.bodyBytes + 1);
    expect(await post(large)).toMatchObject({ status: 413, error: 'too-large' });
    const unannounced = await fetch(`${room.origin}/api/checks`, {
      method: 'POST',
      body: new Blob([large]).stream(),
      duplex: 'half',
    });
    expect(unannounced.status).toBe(413);
    expect((await post('{')).message).toBe('The body is not JSON.');
    expect((await post('['.repeat(20_000) + ']'.repeat(20_000))).message).toMatch(/nested/);
    expect((await post({ serial: 1, step: 1, round: 3, answer: [] })).message).toMatch(/^round: /);
    expect(await room.instructor('/rooms', { ...plan, format: 2 })).toMatchObject({ status: 400 });
    expect(await room.go(99)).toMatchObject({ status: 400, message: 'The plan has no step 99.' });
  });

  test('one who floods is slowed, and a neighbour at the same address is not', async () => {
    const room = await classroom();
    const [noisy, quiet] = [await room.join(), await room.join()];
    const replies = await times(RATES.participant.burst * 3, () => noisy.post('profile', { lang: 'ko' }));
    expect(replies.map(({ status }) => status)).toContain(429);
    expect((await quiet.view()).status).toBe(200);
  });

  test('trying many codes is slowed, while those already in the room carry on', async () => {
    const room = await classroom();
    const mina = await room.join();
    const stranger = callerOf(room.origin, null);
    const errors = [];
    while (errors.at(-1) !== 'too-fast') errors.push((await stranger('/rooms/000000')).error);
    expect(errors.slice(0, RATES.guess.burst)).toEqual(Array(RATES.guess.burst).fill('no-room'));
    expect([(await mina.view()).status, (await room.go(1)).status]).toEqual([200, 200]);
  });

  test('a bucket refills at its rate, and no further than its burst', () => {
    const limit = new RateLimit({ burst: 2, perSecond: 4 });
    const passes = (atMs) => {
      try {
        limit.spend('key', 1, atMs);
        return true;
      } catch {
        return false;
      }
    };
    expect([0, 0, 0, 249, 250, 9000, 9000, 9000].map(passes)).toEqual([
      true,
      true,
      false,
      false,
      true,
      true,
      true,
      false,
    ]);
  });

  test("a participant's oldest stream gives way to a further one", async () => {
    const room = await classroom();
    const { token } = await room.join();
    const open = () =>
      fetch(`${room.origin}/api${room.path}/seat/stream`, { headers: { authorization: `Bearer ${token}` } });
    const oldest = await open();
    const others = await times(ROOM_LIMITS.streamsPerParticipant, open);
    expect(await oldest.text()).toMatch(/^data: /);
    await Promise.all(others.map(({ body }) => body.cancel()));
  });
});
