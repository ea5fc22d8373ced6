import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseExperiment } from '@offset-zero/sim';
import { expect, onTestFinished, test, vi } from 'vitest';
import { main } from '../../src/cli/main.ts';
import { courseLibrary } from '../../src/workshop/plan/course.ts';
import { publishLibrary } from '../../src/workshop/plan/library.ts';
import { PLAN_LIMITS } from '../../src/workshop/plan/limits.ts';
import { pickFiles } from '../../src/workshop/plan/picked-files.ts';
import { loadPlanFile } from '../../src/workshop/plan/plan-file.ts';
import { readPlan } from '../../src/workshop/plan/read-plan.ts';
import { slipsIn } from '../../src/workshop/plan/slips.ts';
import { untranslatedIn } from '../../src/workshop/plan/untranslated.ts';
import { OwnPlans } from '../../src/workshop/server/own-plans.ts';

process.stdout.setMaxListeners(0);

async function command(...words) {
  const [out, errors] = [[], []];
  vi.spyOn(console, 'log').mockImplementation((text) => out.push(text));
  vi.spyOn(console, 'error').mockImplementation((text) => errors.push(text));
  const status = await main(words).finally(() => vi.restoreAllMocks());
  return { status, out: out.join('\n'), errors: errors.join('\n') };
}

async function example(...options) {
  const scratch = mkdtempSync(join(tmpdir(), 'offset-zero-author-'));
  onTestFinished(() => rmSync(scratch, { recursive: true }));
  const folder = join(scratch, '장애 сбой');
  expect((await command('init', folder, ...options)).status).toBe(0);
  const at = (name) => join(folder, name);
  const read = (name) => readFileSync(at(name), 'utf8');
  const edit = (name, from, to) => {
    const text = read(name);
    expect(text).toContain(from);
    writeFileSync(at(name), text.replace(from, to));
    return text.slice(0, text.indexOf(from)).split('\n').length;
  };
  return { folder, at, read, edit };
}

test.each([
  ['both', ['ko', 'ru'], /$^/],
  ['ko', ['ko'], /\p{sc=Cyrillic}/u],
  ['ru', ['ru'], /\p{sc=Hangul}/u],
])('init --lang %s writes a workshop that loads', async (lang, languages, stray) => {
  const { folder, at, read } = await example('--lang', lang);
  expect(await command('validate', folder)).toMatchObject({ status: 0, errors: '' });
  expect(readPlan(loadPlanFile(at('plan.yaml'))).languages).toEqual(languages);
  for (const name of readdirSync(folder).filter((each) => each.endsWith('.yaml'))) {
    expect(read(name)).not.toMatch(stray);
    expect(JSON.parse(read(/^# yaml-language-server: \$schema=(.+)/.exec(read(name))[1])).$schema).toContain(
      'draft-07',
    );
  }
});

test("init replaces nothing of the author's, and --schemas only the schemas", async () => {
  const { folder, at, read } = await example();
  for (const name of ['plan.yaml', 'schemas/plan.json']) writeFileSync(at(name), 'mine');
  rmSync(at('loop.yaml'));
  expect(await command('init', folder)).toMatchObject({ status: 2, errors: expect.stringContaining('plan.yaml') });
  expect((await command('init', folder, '--schemas')).status).toBe(0);
  expect([read('plan.yaml'), read('schemas/plan.json')[0]]).toEqual(['mine', '{']);
  expect(readdirSync(folder)).not.toContain('loop.yaml');
});

test.each([
  ['slow-worker.yaml', '- poll:', '- pol:', 'unknown step "pol"'],
  ['slow-worker.yaml', '].count: 4', '].count: 5', 'but the run gives 4'],
  ['slow-worker.yaml', 'topic: jobs', 'topic:', 'found null'],
  ['loop.yaml', 'view: lag', 'view: lags', 'the nearest is "lag"'],
  ['what-happens.yaml', 'view: bookmarks', 'view: bookmark', '"bookmarks"'],
  ['fix-it.yaml', 'max.poll.records: 1 }', 'max.poll.records: 3 }', 'the goal (ledger[fates=read-twice].count = 3'],
  ['fix-it.yaml', 'fates=read-twice', 'fates=twice', 'nearest valid name is "read-twice"'],
  ['loop.yaml', 'type=poll-overdue', 'type=rebalance', 'nearest valid name is "rebalance-started"'],
  ['plan.yaml', 'picture: lag.png', 'image: lag.png', '"image"; expected one of'],
  ['slow-worker.yaml', 'heartbeat.interval.ms', 'fetch.max.bytes', 'that the engine models (at'],
  ['fix-it.ru.yaml', 'Почините консьюмер', 'Цикл `poll', 'left open'],
  ['plan.yaml', 'picture: lag.png', 'picture: lags.png', 'nearest valid name is "lag.png"'],
  ['plan.yaml', 'at: "14:10"', 'at: 14.10', '14.1'],
])('validate names the line of %s with %j as %j, alone and once in its folder', async (name, from, to, cause) => {
  const { folder, at, edit } = await example();
  const line = edit(name, from, to);
  for (const path of [at(name), folder]) {
    const { status, errors } = await command('validate', path);
    expect(status).toBe(2);
    const told = errors.split('\n').filter((each) => each.startsWith(`${at(name)}:${line}:`));
    expect(told[0]).toContain(cause);
    expect(new Set(told).size).toBe(told.length);
  }
});

test('validate says what the run gives when no option holds, and a wording’s syntax with it', async () => {
  const { folder, at, edit } = await example('--lang', 'ru');
  edit('what-happens.yaml', 'fates=read-twice', 'fates=duplicated');
  edit('what-happens.ru.yaml', 'Медленный консьюмер', 'Сбой: консьюмер');
  const { out, errors } = await command('validate', folder);
  expect(errors).toMatch(/no option matches the run \(.*ledger\[fates=duplicated\]\.count = 0/);
  expect(errors).toContain(`${at('what-happens.ru.yaml')}:4:`);
  expect(out).toContain(`${at('plan.yaml')}: a file that it uses has a fault`);
});

const SENT = 'sends[result=acked].count: 4';
test.each([
  ['slow-worker.yaml', SENT, 'facts[type=leader-electd].count: 0', 'leader-elected'],
  ['slow-worker.yaml', SENT, 'facts[type=leader-elected][basis=unclen].count: 0', 'unclean'],
  ['slow-worker.yaml', SENT, 'facts[type=leader-elected].first.epoc: null', 'epoch'],
  ['slow-worker.yaml', SENT, 'marks.sent.ledger[fates=lost][topik=jobs].count: 0', 'topic'],
  ['what-happens.yaml', 'type=poll-overdue', 'type=poll-overdu', 'poll-overdue'],
  ['fix-it.yaml', 'ledger[fates=read-twice].count', 'facts[type=consumer-left][grup=workers].count', 'group'],
  ['loop.yaml', 'consumers.worker.read[value=j0].count', 'facts[type!=record-read].count', 'records-read'],
])('%s with %j as %j still loads, and validate and the server name the slip', async (name, from, to, nearest) => {
  const { folder, at, edit } = await example('--lang', 'ru');
  const place = `${at(name)}:${edit(name, from, to)}: `;
  const told = [];
  expect(new OwnPlans([at('plan.yaml')], (line) => told.push(line)).plans).toHaveLength(1);
  const [ofFolder, ofPlan] = [await command('validate', folder), await command('validate', at('plan.yaml'))];
  expect([ofFolder.status, ofPlan.status]).toEqual([2, 2]);
  for (const text of [told.join('\n'), ofFolder.errors, ofPlan.errors]) {
    expect(text.slice(0, place.length)).toBe(place);
    expect(text).toMatch(new RegExp(`^.*nearest valid name is "${nearest}"$`));
  }
});

test('validate names the slip that leaves a quiz no answer', async () => {
  const { at, edit } = await example('--lang', 'ru');
  edit('what-happens.yaml', 'ledger[fates=read-twice]', 'facts[type=poll-overdu]');
  expect((await command('validate', at('what-happens.yaml'))).errors).toMatch(/"poll-overdue"\n.*no option matches/);
});

test('validate names a caption that one language lacks, and lets notes differ', async () => {
  const { at, edit } = await example();
  edit('loop.yaml', '    again: 다시 들어왔지만 처리한 것을 커밋하지 못해 같은 레코드를 또 받습니다.\n', '');
  const line = edit('loop.yaml', '    again: Он', '    again: Он');
  const { status, errors } = await command('validate', at('plan.yaml'));
  expect([status, errors]).toEqual([
    2,
    `${at('loop.yaml')}:${line}: "captions.again" is written under "ru" and not under "ko"`,
  ]);
  const step = '{ kind: slide, ko: { title: 하나, notes: [메모] }, ru: { title: Один } }';
  const text = `format: 1\nko: { title: 밤 }\nsections: [{ ko: 하나, steps: [${step}] }]`;
  expect(untranslatedIn({ name: 'plan.yaml', text })).toEqual([]);
});

test('a misspelt setting is placed on its own line, and a bad value on that of its param', () => {
  const text = (setting, value) =>
    `format: 1\nparams: { a: ${value} }\nbrokers: 1\ntopics: { t: {} }\nproducers:\n  app: { ${setting}: $a }`;
  const lineOf = (...parts) => {
    try {
      parseExperiment(text(...parts));
    } catch ({ problems }) {
      return problems[0].line;
    }
  };
  expect([lineOf('linger.mss', 5), lineOf('linger.ms', 'soon')]).toEqual([6, 2]);
});

test('a plan that names the wrong kind of file is blamed, on that line', async () => {
  const { at, edit } = await example('--lang', 'ru');
  const line = edit('plan.yaml', 'scene: loop', 'scene: slow-worker');
  const { errors } = await command('validate', at('plan.yaml'));
  expect(errors).toContain(`${at('plan.yaml')}:${line}:`);
  expect(errors).toContain('"slow-worker" is an experiment, not a scene');
});

test("the course's own files have no slips", () => {
  const names = readdirSync('content', { recursive: true, encoding: 'utf8' }).map((name) => join('content', name));
  const files = names
    .filter((name) => name.endsWith('.yaml'))
    .map((name) => ({ name, text: readFileSync(name, 'utf8') }));
  expect(files.filter(({ text }) => text.includes('[')).flatMap((file) => slipsIn(file))).toEqual([]);
  expect(files.filter(({ text }) => text.includes('ru:')).flatMap((file) => untranslatedIn(file))).toEqual([]);
});

test('validate and the server note an approximation wherever a run or a switch reaches it', async () => {
  const { folder, at, edit } = await example('--lang', 'ru');
  edit('slow-worker.yaml', 'count: 4, flush: true }', 'count: 4 }\n  - wait: 1s');
  edit('loop.yaml', 'settings:\n', 'settings:\n  linger.ms: [5, 0]\n');
  const line = edit('plan.yaml', 'kind: scene', 'kind: scene');
  const note = (place) =>
    expect.stringMatching(`${place}: note: real Kafka may differ: .*\\(once linger.ms is switched to 0\\)$`);
  const { status, errors } = await command('validate', folder);
  expect([status, ...errors.split('\n')]).toEqual([0, note('loop.yaml'), note(`plan.yaml:${line}`)]);
  const told = [];
  new OwnPlans([folder], (text) => told.push(text));
  expect(told).toEqual([note(`plan.yaml:${line}`)]);

  edit('slow-worker.yaml', 'app: {}', 'app: { linger.ms: 0 }');
  for (const name of ['slow-worker.yaml', 'what-happens.yaml', 'fix-it.yaml']) {
    expect((await command('validate', at(name))).errors).toMatch(/^[^\n]+: note: real Kafka may differ: [^\n]+here$/);
  }
});

test('validate tells a fault under an anchor once', async () => {
  const { at, edit } = await example();
  edit('slow-worker.yaml', '  worker:', '  worker: &pod');
  edit('slow-worker.yaml', 'steps:', '  other: *pod\nsteps:');
  edit('slow-worker.yaml', 'ms: 7000', 'ms: 7s');
  expect((await command('validate', at('slow-worker.yaml'))).errors.match(/found "7s"/g)).toHaveLength(1);
});

test("an author's prediction need not quote facts", async () => {
  const { folder, edit } = await example();
  edit('what-happens.yaml', 'facts: ["facts[type=poll-overdue]"]', '');
  expect((await command('validate', folder)).status).toBe(0);
});

test.each([
  ['solution: { settings: { max.poll.records: 1 } }', 1],
  ['solution: { settings: { max.poll.records: 1, max.poll.interval.ms: 7000, session.timeout.ms: 90000 } }', 2],
  ['solution: { settings: { max.poll.records: 1 } }\npar: 3', 3],
])('a challenge with %j has a par of %i', async (lines, par) => {
  const { at, edit } = await example('--lang', 'ru');
  edit('fix-it.yaml', 'solution: { settings: { max.poll.records: 1 } }', lines);
  expect(readPlan(loadPlanFile(at('plan.yaml'))).steps.at(-1).quiz.task.par).toBe(par);
});

test('run counts the fates of records that are too many to list', async () => {
  const { at, edit } = await example();
  edit('slow-worker.yaml', 'count: 4, flush', 'count: 50, flush');
  expect((await command('run', at('slow-worker.yaml'))).out).toMatch(/fates of all records: .*50 acknowledged/);
});

test("validate passes over another program's YAML in a folder, but not ours without its format", async () => {
  const { folder, at, edit } = await example('--lang', 'ru');
  writeFileSync(at('deploy.yaml'), 'apiVersion: v1\nkind: Pod\n');
  expect(await command('validate', folder)).toMatchObject({ status: 0, out: expect.stringMatching(/skipped.*deploy/) });
  expect((await command('validate', at('deploy.yaml'))).status).toBe(2);
  expect((await command('validate', at('schemas'))).status).toBe(2);
  edit('slow-worker.yaml', 'format: 1\n', '');
  expect((await command('validate', folder)).errors).toContain('"format"');
});

test('files that came from a chat, in a code fence and with a quoted format, give the same plan', async () => {
  const { folder, at, read } = await example('--lang', 'ko');
  const plan = loadPlanFile(at('plan.yaml'));
  for (const name of readdirSync(folder).filter((each) => each.endsWith('.yaml'))) {
    writeFileSync(at(name), `\`\`\`yaml\n${read(name).replace('format: 1', 'format: "1"')}\`\`\`\n`);
  }
  expect(await command('validate', folder)).toMatchObject({ status: 0, errors: '' });
  expect(loadPlanFile(at('plan.yaml'))).toEqual(plan);
});

test('a command names the kind of a file that it does not take', async () => {
  const { at } = await example();
  for (const [words, kind] of [
    [['run', at('plan.yaml')], 'a workshop plan, not an experiment'],
    [['run', at('loop.yaml')], 'a scene, not an experiment'],
    [['verify', '--recorded', at('fix-it.yaml')], 'a quiz, not an experiment'],
    [['check', at('fix-it.ko.yaml')], "a quiz's wording, not"],
    [['check', at('slow-worker.yaml'), '--accept', at('plan.yaml')], 'a workshop plan, not a list'],
  ]) {
    expect(await command(...words)).toMatchObject({ status: 2, errors: expect.stringContaining(`this is ${kind}`) });
  }
  expect(() => loadPlanFile(at('slow-worker.yaml'))).toThrow('this is an experiment, not a workshop plan');
});

test("a picture must be a raster file of a fair size in the plan's folder, with a description", async () => {
  const { folder, at, read, edit } = await example('--lang', 'ru');
  const [png, text] = [readFileSync(at('lag.png')), read('plan.yaml')];
  const using = (name) => () => {
    writeFileSync(at('plan.yaml'), text.replace('lag.png', JSON.stringify(name)));
    return loadPlanFile(at('plan.yaml'));
  };
  const outside = join(folder, '../other.png');
  writeFileSync(outside, png);
  symlinkSync(outside, at('link.png'));
  symlinkSync(join(folder, '..'), at('up'));
  for (const name of [
    '../other.png',
    '..\\other.png',
    outside,
    'link.png',
    'up/other.png',
    'https://example.invalid/a.png',
  ]) {
    expect(using(name)).toThrow("is not in the plan's folder");
  }
  writeFileSync(at('drawing.png'), '<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>');
  for (const name of ['drawing.png', 'loop.yaml']) expect(using(name)).toThrow('is not a PNG');
  writeFileSync(at('large.png'), Buffer.concat([png], PLAN_LIMITS.pictureBytes + 1));
  expect(using('large.png')).toThrow('2,000,000 bytes');
  mkdirSync(at('img'));
  renameSync(at('lag.png'), at('img/그림.jpg'.normalize('NFD')));
  expect(using('img\\그림.jpg')().pictures).toEqual([{ type: 'image/png', base64: png.toString('base64') }]);
  edit('plan.yaml', 'alt:', 'notes:');
  expect(() => loadPlanFile(at('plan.yaml'))).toThrow('"alt"');
});

test('the files picked in a browser give the plan that the disk does, with its views', async () => {
  const { folder, at } = await example();
  const files = readdirSync(folder).flatMap((name) =>
    name === 'schemas' ? [] : new File([readFileSync(at(name))], name),
  );
  const { plan } = await pickFiles([], files, async () => publishLibrary(courseLibrary()));
  expect(plan).toEqual(loadPlanFile(at('plan.yaml')));
  expect(plan.steps.flatMap(({ view }) => view ?? [])).toEqual(['bookmarks', 'lag', 'lag']);
});
