import type { Mistake } from '@offset-zero/sim';
import type { Language } from '../../i18n/language.ts';
import { Narrator } from '../../i18n/quiz/narrator.ts';
import { remarksOn } from '../../i18n/quiz/remarks.ts';
import { plainText } from '../../i18n/quiz/template.ts';
import { resultMessages } from '../../i18n/results/index.ts';
import type { ChallengeStep, Localized, PlanStep, PollStep, QuestionStep } from '../plan/types.ts';
import {
  type CastVote,
  type ChallengeResult,
  type Misconception,
  type PollResult,
  type QuestionResult,
  RESULTS_FORMAT,
  RESULTS_KIND,
  type Results,
  type Shift,
} from '../protocol/results.ts';
import type { Tally } from '../protocol/views.ts';
import { votersFor } from '../slides/tally-rows.ts';
import { answerText } from './answer-text.ts';
import { countedVote, lateVote } from './counting.ts';
import { judgeOf } from './judge.ts';
import { effortOf, type Room, roundsHeld, votesAt, worksAt } from './room.ts';
import { correctIn, countOf, tallyOf } from './views.ts';

const inBoth = (text: (language: Language) => string): Localized<string> => ({ ko: text('ko'), ru: text('ru') });
const bySeat = (a: { seat: number }, b: { seat: number }): number => a.seat - b.seat;

function narratorOf(step: QuestionStep, language: Language): Narrator {
  return new Narrator(language, step.wording[language], step.quiz, judgeOf(step).run);
}

/** One idea each: people who each added a different wrong item don't share a misconception. */
function ideasIn(step: QuestionStep, mistake: Mistake): Mistake[] {
  if (!('items' in mistake)) return [mistake];
  if (step.quiz.task.kind === 'choice' && mistake.type === 'missing') return [];
  return mistake.items.map((item) => ({ type: mistake.type, items: [item] }));
}

function describe(step: QuestionStep, idea: Mistake, example: Tally[number]['answer']): Omit<Misconception, 'counts'> {
  const label = (language: Language): string => {
    const messages = resultMessages[language];
    const text = (item: string): string => answerText(step, language, [item]);
    if (idea.type === 'number') return idea.known ? answerText(step, language, example) : messages.otherNumber;
    if (idea.type === 'misplaced') return messages.misplaced(text(idea.later), text(idea.earlier));
    const item = text(idea.items[0] ?? '');
    return step.quiz.task.kind === 'choice' ? item : messages[idea.type](item);
  };
  const feedback = (language: Language): string =>
    remarksOn(narratorOf(step, language), idea)
      .flatMap(({ paragraphs }) => paragraphs.map(plainText))
      .join(' ');
  const about = 'items' in idea ? idea.items : idea.type === 'misplaced' ? [idea.earlier, idea.later] : [idea.known];
  return {
    type: idea.type,
    about: about.filter((id) => id !== null),
    label: inBoth(label),
    feedback: inBoth(feedback),
  };
}

function misconceptionsOf(step: QuestionStep, tallies: readonly Tally[]): Misconception[] {
  const found = new Map<string, Misconception>();
  for (const [round, tally] of tallies.entries()) {
    for (const { answer, count } of tally) {
      const { mistakes } = judgeOf(step).grade(answer);
      for (const idea of mistakes.flatMap((mistake) => ideasIn(step, mistake))) {
        const key = JSON.stringify(idea);
        const entry = found.get(key) ?? { ...describe(step, idea, answer), counts: tallies.map(() => 0) };
        entry.counts[round] = (entry.counts[round] ?? 0) + count;
        found.set(key, entry);
      }
    }
  }
  const total = ({ counts }: Misconception): number => counts.reduce((sum, count) => sum + count, 0);
  return [...found.values()].sort((a, b) => total(b) - total(a));
}

function shiftOf(votes: QuestionResult['votes']): Shift {
  const counted = votes.filter(({ isLate }) => !isLate);
  const first = new Map(counted.filter(({ round }) => round === 1).map(({ seat, isCorrect }) => [seat, isCorrect]));
  const went = (from: boolean, to: boolean): number =>
    counted.filter(({ round, seat, isCorrect }) => round === 2 && first.get(seat) === from && isCorrect === to).length;
  return {
    stayedRight: went(true, true),
    wrongToRight: went(false, true),
    rightToWrong: went(true, false),
    stayedWrong: went(false, false),
  };
}

function headOf(step: PlanStep, index: number): Pick<QuestionResult, 'step' | 'id' | 'title'> {
  return { step: index, id: step.id, title: inBoth((language) => plainText(step.title[language])) };
}

function votesOf(room: Room, index: number): CastVote[] {
  return roundsHeld(room, index)
    .flatMap((round) => [...votesAt(room, index, round)].sort(([a], [b]) => a - b))
    .flatMap(([, cast]) =>
      [countedVote(room, cast), lateVote(room, cast)].flatMap((vote, place) => {
        if (!vote) return [];
        const { seat, round, answer, atMs } = vote;
        return { seat, round, answer, isLate: place > 0, at: new Date(atMs).toISOString() };
      }),
    );
}

function pollResult(room: Room, step: PollStep, index: number): PollResult {
  const tally = tallyOf(room, index, 1);
  return {
    ...headOf(step, index),
    question: inBoth((language) => plainText(step.question[language])),
    answered: countOf(tally),
    options: step.options.map(({ letter, label }) => ({
      letter,
      label: inBoth((language) => plainText(label[language])),
      count: votersFor([tally], letter)[0] ?? 0,
    })),
    votes: votesOf(room, index),
  };
}

function questionResult(room: Room, step: QuestionStep, index: number): QuestionResult {
  const judge = judgeOf(step);
  const held = roundsHeld(room, index);
  const tallies = held.map((round) => tallyOf(room, index, round));
  const votes = votesOf(room, index).map((vote) => ({ ...vote, isCorrect: judge.grade(vote.answer).correct }));
  return {
    ...headOf(step, index),
    quiz: step.name,
    question: inBoth((language) => plainText(narratorOf(step, language).text(step.wording[language].question))),
    rightAnswer: judge.rightAnswer,
    rounds: tallies.map((tally) => ({ answered: countOf(tally), correct: correctIn(step, tally), tally })),
    shift: held.length > 1 ? shiftOf(votes) : null,
    misconceptions: misconceptionsOf(step, tallies),
    votes,
  };
}

function challengeResult(room: Room, step: ChallengeStep, index: number): ChallengeResult {
  const works = [...worksAt(room, index).values()].sort(bySeat);
  const shownAtMs = room.position.revealedAtMs[index] ?? Number.POSITIVE_INFINITY;
  return {
    ...headOf(step, index),
    quiz: step.name,
    par: step.quiz.task.par,
    tried: works.filter(({ attempts }) => attempts > 0).length,
    solved: works.filter(({ solution }) => solution).length,
    efforts: works.map((work) => ({
      seat: work.seat,
      ...effortOf(work),
      solution: work.solution,
      isAfterShown: work.bestAtMs === null ? null : work.bestAtMs > shownAtMs,
      wasSolvedBefore: work.solvedAtMs === null ? null : work.solvedAtMs <= shownAtMs,
    })),
  };
}

export function resultsOf(room: Room): Results {
  const { code, plan, position } = room;
  const reached = [...plan.steps.entries()].filter(([index]) => position.state.visited[index]);
  return {
    kind: RESULTS_KIND,
    format: RESULTS_FORMAT,
    code,
    plan: plan.name,
    title: plan.title,
    createdAt: new Date(room.createdAtMs).toISOString(),
    participants: [...room.participants.values()].map(({ seat, name, lang }) => ({ seat, name, lang })),
    questions: reached.flatMap(([index, step]) => (step.type === 'question' ? questionResult(room, step, index) : [])),
    polls: reached.flatMap(([index, step]) => (step.type === 'poll' ? pollResult(room, step, index) : [])),
    challenges: reached.flatMap(([index, step]) =>
      step.type === 'challenge' ? challengeResult(room, step, index) : [],
    ),
  };
}
