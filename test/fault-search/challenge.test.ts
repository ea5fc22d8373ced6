import { fileURLToPath } from 'node:url';
import { finish, gradeChallenge, judgeChallenge } from '@offset-zero/sim';
import { expect, test } from 'vitest';
import { loadQuiz } from '../../src/disk/course-files.ts';
import { replay } from './support.ts';

const CONTENT = fileURLToPath(new URL('../../content', import.meta.url));
const quiz = loadQuiz(CONTENT, 'incidents-missing-fix').variants[0];
const moves = (settings) => ({ settings, actions: [] });

test('settings that pass the scripted run fail if the search breaks them, and the schedule replays', () => {
  const weak = moves({ acks: 'all', 'min.insync.replicas': 1 });
  expect(gradeChallenge(quiz, weak)).toMatchObject({ passed: true });
  const searched = new Map();
  const verdict = finish(judgeChallenge(quiz, weak, searched));
  expect(verdict).toMatchObject({ passed: false, goal: { 'nothing-lost': true } });
  expect(replay(verdict.search.findings[0]).ledger.map(({ fate }) => fate)).toContain('lost');
  expect(judgeChallenge(quiz, weak, searched).next()).toMatchObject({ done: true, value: { passed: false } });
});

test('an attempt that fails its own run is not searched, and a search cut short is not survived', () => {
  expect(finish(judgeChallenge(quiz, moves({})))).toMatchObject({ passed: false, search: null });
  const within = (scope) => ({ ...quiz, task: { ...quiz.task, survives: { ...quiz.task.survives, ...scope } } });
  const verdictOf = (scope) => finish(judgeChallenge(within(scope), quiz.task.solution));
  expect(verdictOf({ faults: 1 })).toMatchObject({ passed: true, search: { status: 'complete' } });
  expect(verdictOf({ schedules: 5 })).toMatchObject({ passed: false, search: { status: 'stopped', findings: [] } });
});
