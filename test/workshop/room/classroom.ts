import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, onTestFinished } from 'vitest';
import { newToken } from '../../../src/workshop/client/participant.ts';
import { courseLibrary } from '../../../src/workshop/plan/course.ts';
import { resolvePlan } from '../../../src/workshop/plan/resolve.ts';
import { startRoomServer } from '../../../src/workshop/server/start.ts';
import { PLAN_FILE } from './server-process.ts';

export const plan = resolvePlan([{ name: 'class.yaml', text: readFileSync(PLAN_FILE, 'utf8') }], courseLibrary());

const scratch = mkdtempSync(join(tmpdir(), 'offset-zero-room-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

export const newFolder = () => mkdtempSync(join(scratch, '자료 данные '));
export const site = join(scratch, 'site');
mkdirSync(site);
writeFileSync(join(site, 'index.html'), 'the course');

export function callerOf(origin, credential) {
  return async (path, body?, method = body === undefined ? 'GET' : 'POST') => {
    const response = await fetch(`${origin}/api${path}`, {
      method,
      headers: credential ? { authorization: `Bearer ${credential}` } : {},
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
    return { status: response.status, ...(await response.json()) };
  };
}

export async function sheetOf({ origin, secret, path }, file) {
  const response = await fetch(`${origin}/api${path}/export/${file}`, {
    headers: { authorization: `Bearer ${secret}` },
  });
  return Buffer.from(await response.arrayBuffer()).toString();
}

export async function startServer(dataFolder = newFolder(), options = {}) {
  const server = await startRoomServer({ host: '127.0.0.1', port: 0, dataFolder, site, ...options });
  onTestFinished(server.close);
  return { ...server, dataFolder, origin: `http://127.0.0.1:${server.port}` };
}

/** A room of the test plan, with its instructor's and its participants' requests. */
export async function openRoom({ origin, secret }, ownPlan = plan) {
  const instructor = callerOf(origin, secret);
  const { code } = await instructor('/rooms', ownPlan);
  const path = `/rooms/${code}`;
  const send = (...commands) => instructor(`${path}/commands`, { commands });
  return {
    code,
    path,
    instructor,
    send,
    go: (step, phase?) => send({ type: 'goto', step, phase }),
    desk: async () => (await instructor(`${path}/desk`)).desk.view,
    results: () => instructor(`${path}/export/results.json`),
    async join(name = '', lang = 'ko') {
      const token = newToken();
      const call = callerOf(origin, token);
      const joined = await call(`${path}/join`, { name, lang });
      let serial = 0;
      const post = (route, body) => call(`${path}/seat/${route}`, { serial: ++serial, ...body });
      return {
        token,
        joined,
        call,
        post,
        view: () => call(`${path}/seat`),
        vote: (step, answer, round = 1, more = {}) => post('vote', { step, round, answer, ...more }),
        attempt: (step, moves, more = {}) =>
          post('attempt', { step, moves: { settings: {}, actions: [], ...moves }, ...more }),
      };
    },
  };
}

export async function classroom(ownPlan = plan) {
  const server = await startServer();
  return { ...server, ...(await openRoom(server, ownPlan)) };
}
