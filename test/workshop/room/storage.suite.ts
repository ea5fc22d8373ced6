import fs, { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import sqlite from 'node-sqlite3-wasm';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { DATABASE_FILE, openDataFolder } from '../../../src/workshop/server/database.ts';
import { groupCommit } from '../../../src/workshop/server/group-commit.ts';
import { callerOf, classroom, newFolder, openRoom, site, startServer } from './classroom.ts';
import { STEP, startWorkshop } from './server-process.ts';

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
  syncBuiltinESMExports();
});

function bytesIn(folder) {
  const files = readdirSync(folder).map((name) => join(folder, name));
  return Buffer.concat(files.filter((file) => statSync(file).isFile()).map((file) => readFileSync(file)));
}

test('every acknowledged vote outlives SIGKILL, with the secret and the code, and a live folder is refused at any time of day', async () => {
  const data = newFolder();
  const first = await startWorkshop(site, data);
  onTestFinished(() => first.stop('SIGKILL'));
  vi.setSystemTime(Date.now() * 2);
  await expect(startServer(data)).rejects.toThrow(/Another workshop server \(process \d+\) is using/);
  vi.useRealTimers();
  const room = await openRoom(first);
  await room.go(STEP.choice);
  const people = await Promise.all(Array.from({ length: 60 }, () => room.join()));
  const acknowledged = [];
  await Promise.allSettled(
    people.map(async (person) => {
      acknowledged.push((await person.vote(STEP.choice, ['lost'])).own.seat);
      if (acknowledged.length === 10) await first.stop('SIGKILL');
    }),
  );

  const second = await startServer(data);
  expect([second.secret, second.roomCodes()]).toEqual([first.secret, [room.code]]);
  const { view } = (await callerOf(second.origin, second.secret)(`${room.path}/desk`)).desk;
  expect(view.shared.state).toMatchObject({ step: STEP.choice, phase: 'vote' });
  expect(view.people.filter(({ hasVoted }) => hasVoted).map(({ seat }) => seat)).toEqual(
    expect.arrayContaining(acknowledged),
  );
  await second.close();
  expect(readdirSync(data)).toEqual([DATABASE_FILE]);
  expect((await startServer(data, { isSecretNew: true })).secret).not.toBe(first.secret);
});

test('a vote that the disk refuses is neither acknowledged nor counted, and can be sent again', async () => {
  const room = await classroom();
  const mina = await room.join();
  await room.go(STEP.choice);
  const complaint = vi.spyOn(console, 'error').mockImplementation(() => {});
  const { exec } = sqlite.Database.prototype;
  const disk = vi.spyOn(sqlite.Database.prototype, 'exec').mockImplementation(function (sql) {
    if (sql === 'COMMIT') throw new Error('database or disk is full');
    exec.call(this, sql);
  });
  expect(await mina.vote(STEP.choice, ['lost'], 1, { serial: 1 })).toMatchObject({ status: 500, error: 'not-saved' });
  expect((await room.desk()).tallies).toEqual([[]]);
  expect(complaint.mock.calls.join()).toContain('Free some space');
  disk.mockRestore();
  await mina.vote(STEP.choice, ['lost'], 1, { serial: 1 });
  expect((await room.desk()).shared.answered).toBe(1);
});

test('changes that arrive together share one commit, which precedes every reply', async () => {
  const happened = [];
  const commit = groupCommit({ exec: (sql) => happened.push(sql) }, () => {});
  await Promise.all(['a', 'b'].map((name) => commit(() => happened.push(name)).then(() => happened.push('reply'))));
  expect(happened).toEqual(['BEGIN', 'a', 'b', 'COMMIT', 'reply', 'reply']);
});

test('deleting a room takes its names off the disk, and leaves the other rooms', async () => {
  const room = await classroom();
  const other = await openRoom(room);
  await other.join('Остаётся');
  const people = await Promise.all(Array.from({ length: 120 }, (_, index) => room.join(`지울이름 ${index}`)));
  await people[0].post('profile', { name: 'Новое имя', lang: 'ru' });
  const spotlight = { moves: { settings: {}, actions: [] }, by: 'Новое имя' };
  await room.send({ type: 'spotlight', spotlight });
  const found = () => ['지울이름', 'Новое имя', 'Остаётся'].map((name) => bytesIn(room.dataFolder).includes(name));
  expect(found()).toEqual([true, true, true]);
  expect(bytesIn(room.dataFolder).includes(people[0].token)).toBe(false);

  await room.instructor(room.path, undefined, 'DELETE');
  expect(found()).toEqual([false, false, true]);
  expect([(await people[0].view()).error, (await room.results()).error]).toEqual(['not-joined', 'no-room']);
  expect((await room.instructor('/overview')).rooms).toMatchObject([{ code: other.code, participants: 1, step: 0 }]);
});

test('a newer database, or a file that is none, is refused and left as it was', async () => {
  const folder = newFolder();
  const data = await openDataFolder(folder);
  data.database.exec('PRAGMA user_version = 3');
  data.close();
  const before = bytesIn(folder);
  await expect(openDataFolder(folder)).rejects.toThrow(/written by a newer Offset Zero \(format 3; this one reads 2\)/);
  expect(bytesIn(folder).equals(before)).toBe(true);

  const file = join(folder, DATABASE_FILE);
  writeFileSync(file, 'Not a database. '.repeat(100));
  await expect(openDataFolder(folder)).rejects.toThrow(/rooms\.sqlite is damaged: file is not a database/);
  expect(readFileSync(file, 'utf8')).toBe('Not a database. '.repeat(100));
  await expect(openDataFolder(file)).rejects.toThrow(/can't be written/);
});

test('whichever page of a database is zeroed, the start says so and what to do, and changes nothing', async () => {
  const room = await classroom();
  await room.go(STEP.choice);
  await (await room.join()).vote(STEP.choice, ['lost']);
  await room.close();
  const file = join(room.dataFolder, DATABASE_FILE);
  const whole = readFileSync(file);
  const pageBytes = whole.readUInt16BE(16);
  for (let start = 0; start < whole.length; start += pageBytes) {
    const damaged = Buffer.from(whole).fill(0, start, start + pageBytes);
    if (damaged.equals(whole)) continue;
    writeFileSync(file, damaged);
    await expect(openDataFolder(room.dataFolder), `at ${start}`).rejects.toThrow(/is damaged.*put that back/s);
    expect(bytesIn(room.dataFolder).equals(damaged)).toBe(true);
  }
});

test.each(['writeFileSync', 'writeSync'])('with a full disk at %s, the start says to free space', async (write) => {
  const folder = newFolder();
  const { secret, close } = await openDataFolder(folder);
  close();
  const disk = vi.spyOn(fs, write).mockImplementation(() => {
    throw Object.assign(new Error('ENOSPC: no space left on device, write'), { code: 'ENOSPC' });
  });
  syncBuiltinESMExports();
  const { message } = await openDataFolder(folder).catch((error) => error);
  disk.mockRestore();
  syncBuiltinESMExports();
  expect(message).toMatch(/Free some space.*keep the same data folder\.$/);
  expect((await startServer(folder)).secret).toBe(secret);
});

test("a claim is stale once its port is free, whoever has that process number after the computer's restart", async () => {
  const folder = newFolder();
  const data = await openDataFolder(folder);
  await expect(openDataFolder(folder)).rejects.toThrow(/Another workshop server/);
  const claim = readFileSync(join(folder, `server-${process.pid}.pid`));
  data.close();
  for (const pid of [process.ppid, process.pid]) writeFileSync(join(folder, `server-${pid}.pid`), claim);
  (await openDataFolder(folder)).close();
  expect(readdirSync(folder)).toEqual([DATABASE_FILE]);
});
