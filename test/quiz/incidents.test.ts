import type { Quiz } from '@offset-zero/sim';
import {
  type Challenge,
  finish,
  gradeChallenge,
  judgeChallenge,
  type Moves,
  runExperiment,
  settingAt,
  Timeline,
  withSettings,
} from '@offset-zero/sim';
import { describe, expect, test } from 'vitest';
import { loadQuiz } from '../../src/disk/course-files.ts';
import { loadLessonExperiment } from '../../src/site/experiments.ts';
import { alertLines, consumerLines, groupLines, producerLines } from '../../src/site/symptoms.ts';

const quizOf = (name: string) => loadQuiz('content', `incidents-${name}`).variants[0] as Quiz<Challenge>;

function passes(name: string, settings: Moves['settings'], actions: Moves['actions'] = []) {
  const verdict = gradeChallenge(quizOf(`${name}-fix`), { settings, actions });
  return verdict.refusal ?? verdict.passed;
}

describe('a placement as a setting', () => {
  const { experiment } = quizOf('zone-fix');

  test('is read and changed in the spelling of --replica-assignment', () => {
    const changed = withSettings(experiment, { 'orders/replicas': '1:4:5, 4:5:2' });
    expect(changed.topics[0]?.replicas).toEqual([
      [1, 4, 5],
      [4, 5, 2],
    ]);
    expect(settingAt(changed, 'orders/replicas')).toBe('1:4:5,4:5:2');
    expect(settingAt(experiment, 'orders/replicas')).toBe('1:2:3');
  });

  test.each([
    ['1:9', 'unknown-name'],
    ['1:1', 'repeated'],
    ['1::2', 'wrong-value'],
    ['', 'wrong-value'],
  ])('refuses "%s"', (placement, code) => {
    expect(() => withSettings(experiment, { 'orders/replicas': placement })).toThrow(code);
  });
});

test('a diagnosis hides the steps that its fix lists', () => {
  expect([quizOf('zone-cause').setup.steps, quizOf('zone-fix').setup.steps]).toEqual([false, true]);
});

test.each([
  ['missing', { 'min.insync.replicas': 3 }],
  ['safe', { 'min.insync.replicas': 1 }],
  ['timeout', { 'min.insync.replicas': 1 }],
  ['timeout', { acks: 1 }],
  ['timeout', { 'delivery.timeout.ms': 30000 }],
  ['duplicates', { retries: 0 }],
  ['skipped', { 'ant/metadata.max.age.ms': 5000 }],
  ['skipped', { 'auto.offset.reset': 'none' }],
  ['zone', { 'orders/replicas': '1:2:4' }],
  ['zone', { 'orders/replicas': '1:2:4', 'min.insync.replicas': 1 }],
  ['zone', { 'unclean.leader.election.enable': true }],
  ['frozen', { 'controllers/racks': 'a,a,b,c' }],
  ['frozen', { 'min.insync.replicas': 1, 'unclean.leader.election.enable': true }],
  ['loop', { 'session.timeout.ms': 300000, 'auto.commit.interval.ms': 100 }],
  ['loop', { 'max.poll.records': 4 }],
  ['loop', { 'max.poll.interval.ms': 9000 }],
  ['coordinator', { 'billing/default.api.timeout.ms': 60000, 'orders/min.insync.replicas': 1 }],
  ['coordinator', { '__consumer_offsets/replicas': '3,2' }],
])('%s is not mended by %j', (name, settings) => {
  expect(passes(name, settings)).toBe(false);
});

test('a crash and then a power cut can be survived in three ways', () => {
  const atMs = runExperiment(quizOf('safe-fix').experiment).marks['no-leader']?.atMs ?? 0;
  const step = { type: 'elect', topic: 'orders', partition: 0, election: 'unclean' } as const;
  expect(passes('safe', { 'flush.messages': 1 })).toBe(true);
  expect(passes('safe', { 'min.insync.replicas': 3 })).toBe(true);
  expect(passes('safe', {}, [{ atMs, step }])).toBe(true);
});

describe('moves that the goal does not need', () => {
  const judged = (name: string, moves: Partial<Moves>) => {
    const quiz = loadQuiz('content', name).variants[0] as Quiz<Challenge>;
    const { settings, actions } = quiz.task.solution;
    const all = { settings: { ...settings, ...moves.settings }, actions: [...actions, ...(moves.actions ?? [])] };
    return finish(judgeChallenge(quiz, all));
  };

  test.each([
    ['zone', { 'min.insync.replicas': 1, 'unclean.leader.election.enable': true }, 'isr-of-one'],
    ['zone', { 'unclean.leader.election.enable': true }, 'unclean-election'],
    ['safe', { 'min.insync.replicas': 1 }, 'isr-of-one'],
  ])(
    'fail %s with %j, by a schedule that the search finds',
    (name, settings, reason) => {
      expect(judged(`incidents-${name}-fix`, { settings })).toMatchObject({
        passed: false,
        search: { isOfExtras: true, findings: [{ harm: 'loss', reasons: expect.arrayContaining([reason]) }] },
      });
    },
    30_000,
  );

  test('fail when the run itself ends worse for them, even if each hides the other', () => {
    const cut = (atMs: number) => ({ atMs, step: { type: 'cut' as const, link: [1, 3] as [number, number] } });
    expect(judged('incidents-invisible-fix', { actions: [cut(30_000), cut(31_000)] })).toMatchObject({
      passed: false,
      goal: { 'all-read': true, copied: true },
      damage: 'left-broken',
    });
    const settings = { 'enable.auto.commit': false };
    expect(judged('incidents-skipped-fix', { settings })).toMatchObject({ passed: false, damage: 'uncommitted' });
  });

  test('pass when they are harmless or were undone', () => {
    const actions: Moves['actions'] = [
      { atMs: 30_000, step: { type: 'cut', link: [1, 3] } },
      { atMs: 45_000, step: { type: 'heal', target: 'all' } },
    ];
    expect(judged('incidents-invisible-fix', { actions })).toMatchObject({ passed: true, moves: 3 });
    const settings = { 'ant/metadata.max.age.ms': 5000 };
    expect(judged('incidents-skipped-fix', { settings })).toMatchObject({ passed: true, moves: 2 });
  });
});

test('in an incident that is still going on, a setting changes from now and not in the past', () => {
  const quiz = quizOf('invisible-fix');
  const atMs = runExperiment(quiz.experiment).marks.alert?.atMs ?? 0;
  const lowered = (value: number): Moves['actions'] => [
    { atMs, step: { type: 'alter', topic: 'orders', settings: { 'min.insync.replicas': value } } },
  ];
  expect(gradeChallenge(quiz, { settings: {}, actions: [...lowered(1), ...quiz.task.solution.actions] })).toMatchObject(
    {
      goal: { 'all-read': true, copied: false },
      run: { marks: { alert: { consumers: { billing: { read: [{ value: 'o0' }] } } } } },
    },
  );
  expect(passes('invisible', { 'min.insync.replicas': 1 })).toMatchObject({ code: 'setting' });
  expect(passes('invisible', {}, lowered(4))).toMatchObject({ code: 'action' });
});

test('symptoms are what the tools would show', () => {
  const invisible = new Timeline(loadLessonExperiment('incidents-invisible'));
  expect(alertLines(invisible.result)).toEqual(['UnderMinIsrPartitionCount = 1', 'UnderReplicatedPartitions = 1']);
  expect(groupLines(invisible.viewAt(invisible.endMs), invisible.result)[1]?.trim().split(/ +/)).toEqual([
    '0',
    '1',
    '1',
    '0',
  ]);
  expect(producerLines(runExperiment(loadLessonExperiment('incidents-timeout'))).slice(0, 3)).toEqual([
    'INFO  o0: OK orders-0@0',
    expect.stringMatching(/^WARN {2}o1: NotEnoughReplicasException ×\d+$/),
    'ERROR o1: TimeoutException',
  ]);
});

test("several consumers' lines are told apart, and end with what each was thrown", () => {
  const run = new Timeline(loadLessonExperiment('incidents-coordinator'));
  expect(consumerLines(run.viewAt(run.endMs), run.result).slice(1, 4)).toEqual([
    '[billing] orders-0@1 o1',
    '[billing] ERROR TimeoutException',
    '[search] orders-0@0 o0',
  ]);
});
