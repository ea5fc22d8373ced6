import {
  type Challenge,
  type ChallengeVerdict,
  canAct,
  checkQuizClaims,
  finish,
  gradeChallenge,
  hasSurvived,
  MOST_MOVES,
  type Quiz,
  type Refusal,
  searchAttempt,
} from '@offset-zero/sim';
import { claimText } from '../../../i18n/english/claim-text.ts';
import { causeText } from '../../../i18n/english/problem-text.ts';
import { trialsOf } from '../trials.ts';
import type { Refuse } from './prediction.ts';

function refusalText(refusal: Refusal): string {
  switch (refusal.code) {
    case 'setting':
      return `the challenge doesn't offer this value of ${refusal.address}`;
    case 'action':
      return `the challenge doesn't allow "${refusal.action}"`;
    case 'too-early':
      return `the challenge begins at ${refusal.fromMs}ms`;
    case 'too-many-moves':
      return `past the limit of ${MOST_MOVES} moves`;
    case 'impossible':
      return refusal.problems.map(causeText).join('; ');
  }
}

function failureText({ played, run, writes, damage }: ChallengeVerdict): string {
  if (damage) return `a move that the goal doesn't need does harm (${damage})`;
  const broken = checkQuizClaims(played, run, Object.values(played.task.goal).flat()).find(({ holds }) => !holds);
  if (broken) return claimText(broken);
  return `${writes?.acked} of ${writes?.sent} writes are acknowledged, and a goal that protects data needs them all`;
}

/** Any action makes the run go on for longer, so where there are actions, mere time must not reach the goal either. */
function untouchedRuns(quiz: Quiz<Challenge>): Quiz<Challenge>[] {
  const { experiment, task } = quiz;
  const steps = [...experiment.steps, { type: 'wait' as const, ms: experiment.settleMs }];
  return canAct(task) ? [quiz, { ...quiz, experiment: { ...experiment, steps } }] : [quiz];
}

/** Why the challenge's search fails an attempt whose own run passes. */
function searchFailure(verdict: ChallengeVerdict): string | undefined {
  const search = searchAttempt(verdict);
  const report = search && finish(search);
  if (!report || hasSurvived(report)) return undefined;
  const [finding] = report.findings;
  return finding ? `finds ${finding.harm} after ${JSON.stringify(finding.faults)}` : 'does not finish';
}

/** Returns the verdict on the author's solution. */
export function checkChallenge(quiz: Quiz<Challenge>, refuse: Refuse): ChallengeVerdict {
  const { solution, par, settings } = quiz.task;
  for (const [address, values] of Object.entries(settings)) {
    for (const value of values) {
      const { refusal } = gradeChallenge(quiz, { settings: { [address]: value }, actions: [] });
      const isMisspelt = refusal?.code === 'impossible' && refusal.problems.some(({ code }) => code !== 'conflict');
      if (isMisspelt) refuse(['settings', address], refusalText(refusal));
    }
  }
  let isIdleBroken: boolean | undefined;
  const [verdict] = [{ name: 'as written', options: {} }, ...trialsOf(quiz.experiment)].map(({ name, options }) => {
    const solved = gradeChallenge(quiz, solution, options);
    if (solved.refusal) return refuse(['solution'], `the solution is refused ${name}: ${refusalText(solved.refusal)}`);
    if (!solved.passed) refuse(['solution'], `the solution fails ${name}: ${failureText(solved)}`);
    for (const untouched of untouchedRuns(quiz)) {
      const idle = gradeChallenge(untouched, { settings: {}, actions: [] }, options);
      if (idle.refusal || !idle.passed) continue;
      isIdleBroken ??= searchFailure(idle) !== undefined;
      if (!isIdleBroken) refuse(['goal'], `doing nothing passes ${name}`);
    }
    if (solved.moves > par) refuse(['par'], `the solution takes ${solved.moves} moves, more than the par of ${par}`);
    return solved;
  });
  const failure = searchFailure(verdict as ChallengeVerdict);
  if (failure) refuse(['survives'], `the search of the solution ${failure}`);
  return verdict as ChallengeVerdict;
}
