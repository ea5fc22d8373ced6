import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadPlanFile } from '../../../src/workshop/plan/plan-file.ts';
import { OwnPlans } from '../../../src/workshop/server/own-plans.ts';
import { classroom, newFolder, openRoom, sheetOf, startServer } from './classroom.ts';

const EXAMPLE = 'examples/outage';
const [PICTURE, POLL] = [1, 2];
const plan = loadPlanFile(join(EXAMPLE, 'plan.yaml'));

test('a poll is tallied once it is shown, grades nobody, and is in every export', async () => {
  const room = await classroom(plan);
  const [first, second, late] = [await room.join('A'), await room.join('B'), await room.join('C')];
  expect((await first.vote(POLL, ['A'])).error).toBe('not-open');
  await room.go(POLL);
  for (const answer of [['E'], ['A', 'B'], [], 1]) expect((await first.vote(POLL, answer)).error).toBe('bad-request');
  expect((await first.vote(POLL, ['A'], 2)).error).toBe('not-open');
  await first.vote(POLL, ['A']);
  await first.vote(POLL, ['C']);
  await second.vote(POLL, ['C']);
  const tallies = [[{ answer: ['C'], count: 2 }]];
  expect((await first.view()).room).toMatchObject({ answered: 2, tallies: null });
  expect(await room.desk()).toMatchObject({ tallies, correct: [] });
  await room.go(POLL, 'reveal');
  await new Promise((resolve) => setTimeout(resolve, 5));
  await late.vote(POLL, ['B']);
  expect((await late.view()).room.tallies).toEqual(tallies);

  const { polls, questions } = await room.results();
  expect(questions).toEqual([]);
  expect(polls[0].options.map(({ count }) => count)).toEqual([0, 0, 2, 0]);
  expect(polls[0].votes.map(({ isLate }) => isLate)).toEqual([false, false, true]);
  expect(await sheetOf(room, 'answers.csv?lang=ru')).toContain('"опрос";1;"A";"ko";1;"Прочитаю лог консьюмера";;0;');
  expect(await sheetOf(room, 'questions.csv?lang=ko')).toContain('"설문","컨슈머 로그를 읽는다",,2,');
});

test('a poll of several answers counts each option', async () => {
  const room = await classroom({ ...plan, steps: [{ ...plan.steps[POLL], isMultiple: true }] });
  await (await room.join()).vote(0, ['D', 'A']);
  await (await room.join()).vote(0, ['A']);
  const [{ answered, options }] = (await room.results()).polls;
  expect([answered, options.map(({ count }) => count)]).toEqual([2, [2, 0, 0, 1]]);
});

test('a picture is kept with its room, and given to a seat once the room has reached it', async () => {
  const server = await startServer();
  const room = await openRoom(server, plan);
  const { token, view } = await room.join();
  const get = ({ origin }, credential = token) =>
    fetch(`${origin}/api${room.path}/seat/picture/${PICTURE}`, { headers: { authorization: `Bearer ${credential}` } });
  expect((await (await get(server)).json()).error).toBe('not-open');
  await room.go(PICTURE);
  expect(JSON.stringify([await view(), await room.desk()])).not.toContain(plan.pictures[0].base64);
  await server.close();
  const restarted = await startServer(server.dataFolder);
  expect((await (await get(restarted, 'stranger')).json()).error).toBe('not-joined');
  const response = await get(restarted);
  expect(Object.fromEntries(response.headers)).toMatchObject({
    'content-type': 'image/png',
    'x-content-type-options': 'nosniff',
  });
  expect(Buffer.from(await response.arrayBuffer())).toEqual(readFileSync(join(EXAMPLE, 'lag.png')));
  const page = { ...plan, pictures: [{ ...plan.pictures[0], type: 'image/svg+xml' }] };
  expect((await openRoom(restarted, page)).code).toBeUndefined();
});

test('an edited plan is offered anew, a broken edit says why and loses nothing, and an open room keeps its own', async () => {
  const folder = newFolder();
  cpSync(EXAMPLE, folder, { recursive: true });
  const file = join(folder, 'plan.yaml');
  const text = readFileSync(file, 'utf8');
  const told = [];
  const offered = new OwnPlans([folder], (line) => told.push(line));
  const { instructor, path } = await openRoom(await startServer(newFolder(), { offered }), offered.plans[0]);
  const after = async (edited) => {
    writeFileSync(file, edited);
    await offered.refresh();
    return instructor('/overview');
  };
  expect(await after(text.replace('sections:', 'section:'))).toMatchObject({
    plans: [{ title: plan.title }],
    faultyPlans: [
      { file, isKept: true, problems: expect.arrayContaining([expect.objectContaining({ name: 'section' })]) },
    ],
  });
  expect(told).toEqual([expect.stringMatching(/as it was before this edit:\n.*plan\.yaml:\d+: /)]);
  expect(await after(text.replace(plan.title.ru, 'Другой день'))).toMatchObject({
    plans: [{ title: { ru: 'Другой день' } }],
    faultyPlans: [],
  });
  expect((await instructor(`${path}/plan`)).title).toEqual(plan.title);
}, 60_000);

test('an edit to a file that a plan names in another folder is followed too', async () => {
  const folder = newFolder();
  const [file, scene] = [join(folder, 'plan.yaml'), join(folder, 'shared/loop.yaml')];
  cpSync(EXAMPLE, join(folder, 'shared'), { recursive: true });
  cpSync(join(EXAMPLE, 'slow-worker.yaml'), join(folder, 'slow-worker.yaml'));
  writeFileSync(
    file,
    'format: 1\nru: { title: День }\nsections:\n  - { ru: Утро, steps: [{ kind: scene, scene: shared/loop, minutes: 5 }] }\n',
  );
  const offered = new OwnPlans([file], () => {});
  writeFileSync(scene, readFileSync(scene, 'utf8').replace(offered.plans[0].steps[0].title.ru[0].text, 'Другая сцена'));
  await offered.refresh();
  expect(offered.plans[0].steps[0].title.ru).toEqual([expect.objectContaining({ text: 'Другая сцена' })]);
});

test("a slash after a plan's file name is refused in words", () => {
  expect(() => new OwnPlans([`${EXAMPLE}/plan.yaml/`], () => {})).toThrow(
    'plan.yaml/: this path takes a file for a folder',
  );
});
