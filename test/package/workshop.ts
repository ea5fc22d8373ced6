import { expect } from 'vitest';
import { createCaller } from '../../src/workshop/client/http.ts';
import { connectInstructor } from '../../src/workshop/client/instructor.ts';
import { joinRoom, newToken } from '../../src/workshop/client/participant.ts';
import { start } from './programs.ts';

/** `command` starts a workshop, which these options keep to this computer. */
export async function startWorkshop(command: string[], cwd: string) {
  const onLoopback = [...command, '--host', '127.0.0.1', '--port', '0'];
  const { match, stop } = await start(onLoopback, cwd, /(http:\/\/[^/]+)\/console#secret=(\S+)\n/);
  const [, origin, secret] = match as unknown as [string, string, string];
  return { origin, secret, instructor: connectInstructor(secret, origin), stop };
}

/** Takes SQLite and the thread that grades, the two parts that a bundle could leave behind. Gives the room's code. */
export async function holdRoom({ origin, secret, instructor }: Awaited<ReturnType<typeof startWorkshop>>) {
  const plan = await (await fetch(`${origin}/workshops/plans/90-minutes.json`)).json();
  const step = plan.steps.findIndex(({ type }) => type === 'challenge');
  const code = await instructor.createRoom(plan);
  const goThere = { commands: [{ type: 'goto', step }], ageMs: 0 };
  await createCaller(origin, secret).json('POST', `/api/rooms/${code}/commands`, goThere);

  const token = newToken();
  await joinRoom(origin, code, { token, name: '민지', lang: 'ko' });
  const attempt = { serial: 1, step, moves: plan.steps[step].quiz.task.solution };
  const receipt = await createCaller(origin, token).json('POST', `/api/rooms/${code}/seat/attempt`, attempt);
  expect(receipt).toMatchObject({ own: { effort: { attempts: 1, bestMoves: expect.any(Number) } } });
  return code;
}
