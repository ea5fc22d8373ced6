import { describe, expect, test } from 'vitest';
import * as experiments from '../../src/site/checks/experiments.check.ts';
import * as quizzes from '../../src/site/checks/quizzes.check.ts';
import { describeFinding } from '../../src/site/source/finding.ts';
import { parsePage } from '../../src/site/source/source-page.ts';
import { CRASH, projectOf, QUIZZES, WORDINGS } from './fixtures.ts';

type Kind = keyof typeof QUIZZES;
type Edit = [from: string, to: string];

function edited(text: string, edit: Edit | undefined) {
  if (edit) expect(text).toContain(edit[0]);
  return edit ? text.replace(edit[0], () => edit[1]) : text;
}

function findings(kind: Kind, edits: { quiz?: Edit; ru?: Edit; experiment?: Edit } = {}, files = {}) {
  const root = projectOf({
    'experiments/crash.yaml': edited(CRASH, edits.experiment),
    'quizzes/q.yaml': edited(QUIZZES[kind], edits.quiz),
    'ko/quizzes/q.yaml': WORDINGS[kind],
    'ru/quizzes/q.yaml': edited(WORDINGS[kind], edits.ru),
    ...files,
  });
  return quizzes.checkSources({ root, pages: [] }).map(describeFinding).join('\n');
}

/** Which partition gets a record with no key is the seed's choice; how long its answer takes is the network's. */
const BY_CHANCE = `format: 1
brokers: 3
topics: { orders: { partitions: 12, replication.factor: 3 } }
producers: { app: {} }
steps:
  - send: { by: app, to: orders, value: one }
  - wait: 1s
`;

test.each(Object.keys(QUIZZES) as Kind[])('a sound %s quiz passes', (kind) => {
  expect(findings(kind)).toBe('');
});

describe('a prediction in a chapter', () => {
  const words = '{ title: T, lead: L, captions: { end: C } }';
  const inChapter = (vary: string, shown: string, part = 'log') => {
    const root = projectOf({
      'experiments/crash.yaml': CRASH,
      'scenes/s.yaml': `format: 1\nexperiment: crash\n${shown}\nstops: { end: cut-off }\nko: ${words}\nru: ${words}\n`,
      'quizzes/q.yaml': edited(QUIZZES.choice, ['vary: { acks: [1, all], count: [2, 3] }', vary]),
      'ko/quizzes/q.yaml': WORDINGS.choice,
      'ru/quizzes/q.yaml': WORDINGS.choice,
    });
    const text = `---\npart: ${part}\norder: 1\n---\n\n<Scene name="s" />\n\n<Quiz name="q" />\n`;
    const pages = [parsePage('ko', 'a.mdx', text), parsePage('ru', 'a.mdx', text)];
    return quizzes.checkSources({ root, pages }).map(describeFinding).join('\n');
  };
  const UNSEEN = 'vary: { acks: [1, all], count: [3] }';

  test('passes with unseen variants that differ in their answers', () => expect(inChapter(UNSEEN, '')).toBe(''));

  test.each([
    ['no variants', 'params: { count: 3 }', '', 'needs two variants that no scene plays, and has 1'],
    ['one answer', 'vary: { count: [3, 4] }', '', 'no scene plays has the same answer, ["lost"]'],
    ['the run of a scene', 'vary: { acks: [1, all] }', '', 'and has 1'],
    ['a run that a scene compares', UNSEEN, 'variants: [{ count: 4 }, { acks: all, count: 3 }]', 'and has 1'],
  ])('fails with %s', (_, vary, shown, message) => expect(inChapter(vary, shown)).toContain(message));

  test('may keep a variant that a scene plays, beside unseen ones', () =>
    expect(inChapter('vary: { acks: [1, all], count: [2, 3] }', '')).toBe(''));

  test('other pages are free of these rules', () => expect(inChapter('', '', 'reference')).toBe(''));
});

describe('a quiz fails, naming its file and line, when', () => {
  test.each<[string, Kind, Edit, string]>([
    [
      'no option matches in one variant',
      'choice',
      ['": $count', '": 2'],
      ':6: no option matches the run (ledger[fates=lost].count = 3), in the variant acks=1 count=3',
    ],
    [
      'several match',
      'choice',
      ['": $count', '": { min: 0 }'],
      ':6: several options match the run: kept, lost, in the variant acks=all',
    ],
    ['its view is unknown', 'set', ['kind: set', 'kind: set\nview: stag'], ':4: there is no view "stag"'],
    ['it stores an answer', 'number', ['partitions.orders-0.highWatermark', '1'], ':4: expected a query'],
    [
      'a field is misspelt',
      'number',
      ['mistakes', 'mistake'],
      ':5: unknown field "mistake"; the nearest valid name is "mistakes"',
    ],
    [
      'a query is misspelt',
      'number',
      ['highWatermark', 'highWatermak'],
      ': the query partitions.orders-0.highWatermak asks for',
    ],
    ['its format is newer', 'number', ['format: 1', 'format: 2'], ':1: this version reads format 1, not 2'],
    [
      'its experiment is unknown',
      'set',
      ['crash', 'crush'],
      ':2: there is no experiment "crush"; the nearest valid name is "crash"',
    ],
    ['it varies an unknown param', 'choice', ['vary: { acks', 'vary: { ack'], ':4: the experiment has no param "ack"'],
    [
      'it has too many variants',
      'choice',
      ['[2, 3]', `[${[...Array(13).keys()]}]`],
      ':4: 26 variants are past the limit of 24',
    ],
    [
      'a known mistake is the answer',
      'number',
      ['offset: -1', 'offset: 0'],
      ':5: in every variant this is the right answer',
    ],
    [
      'a member is not a candidate',
      'set',
      ['sends.value', '[first, v0]'],
      ':4: the run gives v1, which is not among the candidates',
    ],
    ['an item repeats', 'order', ['sends.value', 'sends.key'], ':4: an item appears twice'],
    ['an event never happens', 'events', ['link-cut', 'link-slowed'], ':4: the event "cut" never happens'],
    ['it quotes no fact', 'set', ['leader-elected', 'leader-chosen'], ':6: this query finds no fact in any variant'],
    [
      'the solution fails',
      'challenge',
      ['acks: all }', 'acks: 1 }'],
      ':8: the solution fails as written: expected ledger[fates=lost].count to be 0',
    ],
    ['the solution is not allowed', 'challenge', ['[1, all]', '[0, 1]'], ':8: the solution is refused'],
    [
      'the solution is over par',
      'challenge',
      ['acks: all }', 'acks: all }, actions: [{ at: 16s, cut: [1, 3] }]'],
      ':7: the solution takes 2 moves',
    ],
    [
      'doing nothing passes',
      'challenge',
      ['"ledger[fates=lost].count": 0', 'sends.count: 3'],
      ':6: doing nothing passes',
    ],
    [
      'the search breaks the solution',
      'challenge',
      ['par: 1', 'survives: { faults: 2, harms: [loss], kinds: [cut, wipe] }\npar: 1'],
      ':7: the search of the solution finds loss',
    ],
    [
      'a goal of safety waives the writes',
      'challenge',
      ['par: 1', 'aim: break\npar: 1'],
      ':7: a goal of losing nothing is met by writing nothing',
    ],
    [
      'an action has no button',
      'challenge',
      ['kill,', 'kil,'],
      ':5: the stage has no "kil"; the nearest valid name is "kill"',
    ],
  ])('%s', (_, kind, quiz, message) => {
    expect(findings(kind, { quiz })).toContain(`content/quizzes/q.yaml${message}`);
  });

  test('any action would pass, just by making the run longer', () => {
    const quiz = QUIZZES.challenge
      .replace('"ledger[fates=lost].count": 0', 'atMs: { min: 20000 }')
      .replace('settings: { acks: all }', 'actions: [{ at: 16s, cut: [1, 3] }]');
    expect(findings('challenge', {}, { 'quizzes/q.yaml': quiz })).toContain('q.yaml:6: doing nothing passes');
  });

  test('the answer changes with the seed', () => {
    const quiz: Edit = ['partitions.orders-0.highWatermark', 'sends.0.partition'];
    expect(findings('number', { quiz, experiment: [CRASH, BY_CHANCE] })).toMatch(
      /^content\/quizzes\/q.yaml:4: the answer changes from \d+ to \d+ with seed/,
    );
  });

  test('the answer changes with the latency', () => {
    const quiz: Edit = ['answer: partitions.orders-0.highWatermark', 'answer: ledger.latencyMs.sum\nwithin: 80'];
    // The seed sets each link's latency too, but over many links that evens out.
    const names = Array.from({ length: 80 }, (_, n) => `p${n}`);
    const manyLinks = JSON.stringify({
      format: 1,
      brokers: 1,
      topics: { orders: {} },
      producers: Object.fromEntries(names.map((name) => [name, {}])),
      steps: [...names.map((by) => ({ send: { by, to: 'orders' } })), { wait: '1s' }],
    });
    expect(findings('number', { quiz, experiment: [CRASH, manyLinks] })).toMatch(
      /q.yaml:4: the answer changes .* with 20% less latency/,
    );
  });
});

describe('wording fails when', () => {
  test.each<[string, Kind, Edit, string]>([
    ['an option has none', 'choice', ['kept: Kept, ', ''], ':5: "kept" is missing'],
    [
      'it words an option that is not there',
      'choice',
      ['kept: Kept', 'kept: Kept, gone: Gone'],
      ':5: unknown field "gone"',
    ],
    ['a mistake has no feedback', 'number', ['sent: Sent, ', ''], ':5: "sent" is missing'],
    ['the question quotes the outcome', 'choice', ['Question', 'Is it {lost}?'], ':3: {lost} comes from the outcome'],
    ['an option quotes the outcome', 'choice', ['Lost', '"{lost}"'], ':5: {lost} comes from the outcome'],
    [
      'a placeholder is unknown',
      'choice',
      ['Question', 'Of {cont}'],
      ':3: the quiz has no param or value "cont"; the nearest valid name is "count"',
    ],
    ['a setting is unknown', 'choice', ['Question', 'Of {settings.akcs}'], ':3: unknown field "akcs"'],
    ['bold is left open', 'set', ['Question', 'A **question'], ':3: a ** is never closed'],
    [
      'its placeholders differ',
      'choice',
      ['{lost} lost', 'Two lost'],
      ":6: this text has no placeholder, but the other language's has {lost}",
    ],
    ['it has more hints', 'challenge', ['[Look]', '[Look, Again]'], ':6: the other language has no such text'],
    [
      'a variant is left unexplained',
      'choice',
      ['Because', '[{ when: lost, text: So }]'],
      ':4: no paragraph applies to the variant acks=all',
    ],
  ])('%s', (_, kind, ru, message) => {
    expect(findings(kind, { ru })).toContain(`content/ru/quizzes/q.yaml${message}`);
  });

  test('its file is missing, or belongs to no quiz', () => {
    expect(findings('set', {}, { 'ru/quizzes/q.yaml': null, 'ko/quizzes/old.yaml': WORDINGS.set }).split('\n')).toEqual(
      [
        'content/ru/quizzes/q.yaml: no such file',
        'content/ko/quizzes/old.yaml: there is no content/quizzes/old.yaml for this wording',
      ],
    );
  });
});

test('a quiz is used in both languages, once on a page, under its right name', () => {
  const root = projectOf({ 'quizzes/q.yaml': 'unread' });
  const found = (ko: string, ru: string) =>
    quizzes
      .checkSources({ root, only: 'log', pages: [parsePage('ko', 'log.mdx', ko), parsePage('ru', 'log.mdx', ru)] })
      .map(describeFinding);
  const tag = '<Quiz name="q" />\n\n';
  expect(found(tag, tag)).toEqual([]);
  expect(found(tag, '')).toEqual(['content/ko/log.mdx:1: no page in content/ru uses the quiz "q"']);
  expect(found(tag, tag + tag)).toEqual(['content/ru/log.mdx:3: the quiz "q" is already on this page']);
  expect(found('<Quiz name="qq" />', '')[0]).toContain('content/ko/log.mdx:1: there is no quiz "qq"');
});

describe('an experiment', () => {
  const found = (text: string, only = '') =>
    experiments
      .checkSources({ root: projectOf({ 'experiments/crash.yaml': text }), pages: [], only })
      .map(describeFinding)
      .join('\n');

  test('passes if it shows what it expects', () => {
    expect(found(CRASH)).toBe('');
  });

  test('fails if it does not, unless the filter leaves it out', () => {
    const wrong = CRASH.replace('leader: 2', 'leader: 1');
    expect(found(wrong)).toContain(
      'content/experiments/crash.yaml:21: expected partitions.orders-0.leader to be 1, but the run gives 2',
    );
    expect(found(wrong, 'log')).toBe('');
  });

  test('fails if a named variant does not', () => {
    expect(found(`${CRASH}  ledger[fates=lost].count: 2\nvariants: { safe: { acks: all } }`)).toContain(
      'gives 0 in the variant "safe"',
    );
  });

  test('fails if it shows it only by luck', () => {
    const partition = /gives (\d+)/.exec(found(`${BY_CHANCE}expect: { sends.0.partition: 99 }`))?.[1];
    expect(found(`${BY_CHANCE}expect: { sends.0.partition: ${partition} }`)).toContain('with seed');
  });

  test('fails if it expects nothing', () => {
    expect(found(BY_CHANCE)).toContain('content/experiments/crash.yaml:1: "expect" is missing');
  });
});
