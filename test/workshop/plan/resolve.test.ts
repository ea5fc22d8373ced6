import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { rightAnswer, runExperiment } from '@offset-zero/sim';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../../src/i18n/english/input-error.ts';
import { plainText } from '../../../src/i18n/quiz/template.ts';
import { courseLibrary } from '../../../src/workshop/plan/course.ts';
import { forParticipants } from '../../../src/workshop/plan/for-participants.ts';
import { publishLibrary } from '../../../src/workshop/plan/library.ts';
import { PLAN_LIMITS } from '../../../src/workshop/plan/limits.ts';
import { pickFiles } from '../../../src/workshop/plan/picked-files.ts';
import { loadPlanFile } from '../../../src/workshop/plan/plan-file.ts';
import { readPlan } from '../../../src/workshop/plan/read-plan.ts';
import { resolvePlan } from '../../../src/workshop/plan/resolve.ts';
import { wordProblem } from '../../../src/workshop/plan/word-problem.ts';

const OWN = join(import.meta.dirname, 'own');
const own = Object.fromEntries(readdirSync(OWN).map((name) => [name, readFileSync(join(OWN, name), 'utf8')]));
const library = courseLibrary();
const published = publishLibrary(library);

const resolve = (texts) =>
  resolvePlan(
    Object.entries(texts).map(([name, text]) => ({ name, text })),
    library,
  );
const edited = (name, from, to) => {
  expect(own[name]).toContain(from);
  return { ...own, [name]: own[name].replace(from, to) };
};
const withSteps = (...steps) => ({
  'p.yaml': `format: 1\nko: { title: 제목 }\nsections:\n  - ko: 하나\n    steps:\n${steps.map((step) => `      - ${step}\n`).join('')}`,
});
const pick = (contents, held = []) =>
  pickFiles(
    held,
    Object.entries(contents).map(([name, content]) => new File([content], name)),
    async () => published,
  );
const answerOf = ({ quiz }) => rightAnswer(quiz, runExperiment(quiz.experiment));

function refusal(texts) {
  try {
    resolve(texts);
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
  throw new Error('The plan was accepted.');
}

const plan = resolve(own);

describe("an instructor's plan", () => {
  test("mixes their files with the course's, and keeps time", () => {
    expect(plan.steps.map(({ id, startMinute, isCut }) => [id, startMinute, isCut])).toEqual([
      ['opening-welcome', 0, false],
      ['our-cluster', 4, false],
      ['our-leader', 9, false],
      ['break', 13, false],
      ['acks-after-crash', 16, true],
    ]);
    expect(plan.steps[1].notes.ru.map(plainText)).toEqual(['Спросите, кто станет лидером.', 'Min ISR у нас равен 2.']);
    expect(plan.steps[4].quiz.params.acks).toBe('all');
  });

  test('takes its numbers and answers from the run', () => {
    const told = ({ steps }) => [plainText(steps[1].stops[1].caption.ru), answerOf(steps[2])];
    expect(told(plan)).toEqual(['Новый лидер — брокер 3.', 3]);
    expect(told(resolve(edited('our-cluster.yaml', '1, 3, 2', '1, 2, 3')))).toEqual(['Новый лидер — брокер 2.', 2]);
  });

  test('stops at a mark before the fault that follows it at once', () => {
    const { experiment, stops } = plan.steps[1];
    expect(stops[0].atMs).toBeLessThan(runExperiment(experiment).facts.find(({ type }) => type === 'broker-down').atMs);
  });

  test('in one language still shows the other wherever the course has it', () => {
    expect(plan.languages).toEqual(['ru']);
    expect(plan.steps.map(({ title }) => /[가-힣]/.test(plainText(title.ko)))).toEqual([
      true,
      false,
      false,
      true,
      true,
    ]);
  });

  test('chooses variants by params, and labels a comparison by what differs', () => {
    const variants = '[{ minimum: 1 }, { minimum: 2 }]';
    const step = `{ kind: compare, minutes: ５분, experiment: failover-last-replica, variants: ${variants}, ko: { title: 둘 } }`;
    const [compare] = resolve(withSteps(step)).steps;
    expect(compare.runs.map(({ label }) => label)).toEqual(['min.insync.replicas=1', 'min.insync.replicas=2']);
    expect(compare.minutes).toBe(5);
  });

  test('may quote an experiment on a slide, and use a block twice', () => {
    const slide = 'kind: slide\n        minutes: 1\n        ko: { title: 파일 }\n        code: |\n          topics: {}';
    const { steps } = resolve(withSteps(slide, 'use: opening/pause', '{ use: opening/pause, minutes: 7 }'));
    expect(steps.map(({ id, minutes }) => `${id} ${minutes}`)).toEqual([
      'slide 1',
      'opening-pause 10',
      'opening-pause-2 7',
    ]);
  });

  test('reaches participants without notes or solutions', () => {
    const [step] = resolve(withSteps('use: acks/night')).steps;
    expect(step.quiz.task.solution.settings).not.toEqual({});
    expect(forParticipants(step)).toMatchObject({ notes: { ko: [], ru: [] } });
    expect(forParticipants(step).quiz.task.solution).toEqual({ settings: {}, actions: [] });
  });
});

const PLAN = 'payments.yaml';
const QUIZ = 'our-leader.yaml';

test.each([
  [PLAN, 'format: 1', 'format: 2\nnew-field: 1', 1, 'other-format', '2'],
  [PLAN, 'minutes: 22', 'minutes: 25', 2, 'minutes-differ', '22'],
  [PLAN, 'minutes: 5', 'minutes: 1,5', 11, 'wrong-value', '1,5'],
  [PLAN, 'title: Лидер упал', 'title: Авария: лидер', 16, 'syntax', ''],
  [PLAN, 'opening/welcome', 'opening/welcom', 9, 'unknown-reference', 'opening/welcome'],
  [PLAN, 'kind: run', 'kind: Run', 10, 'unknown-reference', 'run'],
  [PLAN, 'experiment: our-cluster', 'experiment: our-claster', 12, 'unknown-reference', 'our-cluster'],
  [PLAN, 'stops:', 'stop:', 13, 'unknown-name', 'stops'],
  [PLAN, '[written, end]', '[end, written]', 13, 'stops-out-of-order', 'written'],
  [PLAN, '[written, end]', '[1h, end]', 13, 'no-moment', '1h'],
  [PLAN, 'payments-0.leader', 'payments-1.leader', 14, 'bad-query', 'payments-1'],
  [PLAN, 'partitions.payments-0.leader', 'partitions.payments-0', 14, 'no-value', 'payments-0'],
  [PLAN, '{leader}', '{lider}', 18, 'unknown-reference', 'leader'],
  [PLAN, '{leader}', '`{leader}', 18, 'bad-markup', '**'],
  [PLAN, '        ru:', '        ko:', 10, 'language-missing', 'ru'],
  [PLAN, 'question, minutes: 4', 'challenge, minutes: 4', 22, 'other-kind', 'question'],
  [PLAN, 'acks: all', 'acks: 2', 24, 'no-such-variant', 'acks=all'],
  ['our-cluster.yaml', 'kill: 1', 'kill: 7', 11, 'unknown-name', '7'],
  [QUIZ, 'our-cluster', 'our-claster', 3, 'unknown-reference', 'our-cluster'],
  [QUIZ, 'partitions.payments-0.leader', '3', 4, 'wrong-value', 'partitions.'],
  [QUIZ, 'payments-0.leader', 'payments-0.isr', 4, 'quiz-rule', ''],
  ['our-leader.ru.yaml', 'question:', 'quesion:', 1, 'missing', 'question'],
])('%s with "%s" as "%s" is refused at its line, in each language', (file, from, to, line, code, quoted) => {
  const { problems, message } = refusal(edited(file, from, to));
  expect(problems[0]).toMatchObject({ file, line, code });
  expect(message).toContain(`${file}:${line}: `);
  for (const [lang, letters] of [
    ['ko', /[가-힣]/],
    ['ru', /[а-я]/],
  ]) {
    const { place, text } = wordProblem(lang, problems[0]);
    expect(place).toMatch(new RegExp(`^${file}, \\D*${line}\\D*$`));
    expect(text).toMatch(letters);
    expect(text).toContain(quoted);
  }
});

test('a challenge is refused if its own solution misses the goal, or falls to the fault search', () => {
  const challenge = (more) => ({
    ...edited(PLAN, 'question, minutes: 4', 'challenge, minutes: 4'),
    [QUIZ]: `format: 1\nkind: challenge\nexperiment: our-cluster\nsettings: { acks: [1, all] }\npar: 1\nsolution: { settings: { acks: 1 } }\n${more}`,
  });
  const goal = (leader) => `goal: { led: { partitions.payments-0.leader: ${leader} } }\n`;
  expect(refusal(challenge(goal(2))).problems).toMatchObject([{ line: 6, code: 'solution-fails' }]);
  expect(refusal(challenge(`${goal(3)}survives: { faults: 2, harms: [loss] }`)).problems).toMatchObject([
    { line: 8, code: 'solution-fails' },
  ]);
});

test('every broken step is reported at once', () => {
  const { problems } = refusal(withSteps('use: nothing/here', '{ kind: break, minutes: 1 }', '{ kind: break }'));
  expect(problems.map(({ line }) => line)).toEqual([6, 8]);
});

test.each([
  ['steps', withSteps(...Array(PLAN_LIMITS.steps + 1).fill('use: isr/cut'))],
  ['stepMinutes', withSteps('{ kind: break, minutes: 241 }')],
  ['points', withSteps('{ kind: slide, minutes: 1, ko: { title: 가, points: "1\\n2\\n3\\n4\\n5\\n6" } }')],
  ['titleCharacters', withSteps(`{ kind: break, minutes: 1, ko: { title: ${'가'.repeat(81)} } }`)],
  ['fileCharacters', { ...own, 'big.yaml': '#'.repeat(PLAN_LIMITS.fileCharacters + 1) }],
  ['runEvents', edited('our-cluster.yaml', '- kill: 1', '- slow: { link: [1, 2], delay: 1ms }\n  - wait: 30d')],
])('past the limit of %s a plan is refused', (limit, texts) => {
  expect(refusal(texts).problems[0]).toMatchObject({ code: 'past-limit', limit, most: PLAN_LIMITS[limit] });
});

describe('files picked in a browser', () => {
  const each = (change) => Object.fromEntries(Object.entries(own).map(([name, text]) => change(name, text)));

  test.each([
    ['as Notepad saves them', each((name, text) => [`${name}.txt`, `\uFEFF${text.replaceAll('\n', '\r\n')}`])],
    ['in UTF-16', each((name, text) => [name.replace('yaml', 'YML'), Buffer.from(`\uFEFF${text}`, 'utf16le')])],
    ['indented as a whole', each((name, text) => [name, text.replace(/^/gm, '  ')])],
    [
      'copied from a chat',
      each((name, text) => [name, `\`\`\`yaml\n${text.replaceAll('  ', '\u00a0\u00a0')}\`\`\`\n`]),
    ],
    ['among other files', { ...own, 'slides.pdf': Buffer.from([0xff, 0xd8]), '._payments.yaml': '\0' }],
  ])('give the same plan %s', async (_, contents) => {
    expect((await pick(contents)).plan).toEqual(plan);
  });

  test('add up, so that only the missing or corrected one is picked again', async () => {
    const { 'our-leader.ru.yaml': wording, ...rest } = own;
    const first = await pick(rest);
    expect(first.problems[0]).toMatchObject({ code: 'no-wording', name: 'our-leader.ru.yaml' });
    const second = await pick(
      { 'our-leader.ru.yaml': Buffer.from([...Buffer.from('format: 1\n'), 0xca, 0xf2]) },
      first.held,
    );
    expect(second.problems).toMatchObject([{ line: 2, code: 'encoding' }]);
    const third = await pick({ 'our-leader.ru.yaml': wording }, second.held);
    expect(third.plan).toEqual(plan);
    expect((await pick({ 'other.yaml': own[PLAN] }, third.held)).plan.name).toBe('other');
  });

  test('must hold exactly one plan', async () => {
    expect((await pick({ [QUIZ]: own[QUIZ] })).problems[0].code).toBe('no-plan');
    expect((await pick({ ...own, 'copy.yaml': own[PLAN] })).problems[0].code).toBe('several-plans');
  });
});

test('from a disk the plan is the same', () => {
  expect(loadPlanFile(join(OWN, PLAN))).toEqual(plan);
});

test('a resolved plan from elsewhere is checked', () => {
  expect(readPlan(structuredClone(plan))).toEqual(plan);
  const [first, run] = plan.steps;
  for (const change of [
    { format: 2 },
    { steps: [] },
    { steps: [first, first] },
    { steps: [{ ...first, section: 9 }] },
    { steps: [{ ...run, experiment: { ...run.experiment, brokers: [] } }] },
  ]) {
    expect(() => readPlan({ ...plan, ...change })).toThrow(InputError);
  }
});
