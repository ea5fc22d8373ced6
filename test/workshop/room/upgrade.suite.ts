import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { callerOf, newFolder, sheetOf, startServer } from './classroom.ts';
import { STEP } from './server-process.ts';

// `released` is the folder of a running server of commit c8371dd (format 1), and what that server exported from it.
const released = (name) => readFileSync(new URL(`./released/${name}`, import.meta.url));

test('a room of format 1 opens whole, and goes on from where it was', async () => {
  const { secret, code, tokens, results, answers } = JSON.parse(String(released('room.json')));
  const folder = newFolder();
  for (const name of ['rooms.sqlite', 'rooms.sqlite-wal'])
    writeFileSync(join(folder, name), gunzipSync(released(`${name}.gz`)));
  await (await startServer(folder)).close();
  const { origin } = await startServer(folder);
  const path = `/rooms/${code}`;
  const instructor = callerOf(origin, secret);
  const now = await instructor(`${path}/export/results.json`);
  expect(now).toMatchObject(results);
  expect(now.challenges[0].efforts[0]).toMatchObject({ isAfterShown: null, wasSolvedBefore: null });
  const lines = (await sheetOf({ origin, secret, path }, 'answers.csv?lang=ru')).trim().split('\r\n');
  expect(answers.filter((old) => !lines.some((line) => line.startsWith(`${old};`)))).toEqual([]);

  const vote = async (step, answer) =>
    (await callerOf(origin, tokens[3])(`${path}/seat/vote`, { serial: step, step, round: 1, answer })).own;
  expect((await vote(STEP.number, 2)).votes).toEqual([{ round: 1, answer: 2, isLate: false }]);
  await instructor(`${path}/commands`, { commands: [{ type: 'goto', step: STEP.choice, phase: 'vote' }] });
  expect((await vote(STEP.choice, ['lost'])).votes).toMatchObject([{ isLate: true }]);
});
