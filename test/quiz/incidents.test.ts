import type { Quiz } from '@offset-zero/sim';
import {
  type Challenge,
  gradeChallenge,
  type Moves,
  runExperiment,
  settingAt,
  Timeline,
  withSettings,
} from '@offset-zero/sim';
import { describe, expect, test } from 'vitest';
import { loadQuiz } from '../../src/files/quiz-file.ts';
import { loadLessonExperiment } from '../../src/site/experiments.ts';
import { alertLines, groupLines, producerLines } from '../../src/site/symptoms.ts';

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
  ['invisible', { 'min.insync.replicas': 1 }],
  ['timeout', { 'min.insync.replicas': 1 }],
  ['timeout', { acks: 1 }],
  ['timeout', { 'delivery.timeout.ms': 30000 }],
  ['duplicates', { retries: 0 }],
  ['skipped', { 'ant/metadata.max.age.ms': 5000 }],
  ['skipped', { 'auto.offset.reset': 'none' }],
  ['zone', { 'orders/replicas': '1:2:4' }],
  ['zone', { 'orders/replicas': '1:2:4', 'min.insync.replicas': 1 }],
  ['zone', { 'unclean.leader.election.enable': true }],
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
