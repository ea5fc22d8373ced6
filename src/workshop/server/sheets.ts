import type { Answer } from '@offset-zero/sim';
import type { Language } from '../../i18n/language.ts';
import { quizMessages } from '../../i18n/quiz/index.ts';
import { type Column, resultMessages } from '../../i18n/results/index.ts';
import type { Plan, QuestionStep } from '../plan/types.ts';
import { numberedName } from '../protocol/names.ts';
import {
  type CastVote,
  type ChallengeResult,
  type PollResult,
  type QuestionResult,
  RESULTS_FORMAT,
  type Results,
} from '../protocol/results.ts';
import { answerText } from './answer-text.ts';
import { type Cell, csvText } from './csv.ts';
import { judgeOf } from './judge.ts';

type Row = { step?: number } & Partial<Record<Column, Cell | undefined>>;

/** New columns go at the end, so that a spreadsheet's formulas keep their places. */
const ANSWER_COLUMNS: Column[] = [
  ...(['step', 'id', 'title', 'kind', 'seat', 'name', 'lang', 'round', 'answer', 'correct', 'late', 'at'] as const),
  ...(['attempts', 'hints', 'moves', 'par', 'format', 'who', 'afterShown', 'solvedBefore'] as const),
];
const QUESTION_COLUMNS: Column[] = [
  ...(['step', 'id', 'title', 'kind', 'answer', 'correct', 'firstVote', 'secondVote', 'feedback', 'format'] as const),
];

function sheet(columns: readonly Column[], rows: Row[], language: Language): string {
  const header = columns.map((column) => resultMessages[language].columns[column]);
  const cells = rows
    .sort((a, b) => (a.step ?? 0) - (b.step ?? 0))
    // People count steps from 1, as the console shows them.
    .map((row): Row => ({ ...row, step: row.step === undefined ? undefined : row.step + 1, format: RESULTS_FORMAT }))
    .map((row) => columns.map((column) => row[column] ?? null));
  return csvText([header, ...cells], language);
}

function headOf({ step, id, title }: Pick<QuestionResult, 'step' | 'id' | 'title'>, language: Language): Row {
  return { step, id, title: title[language] };
}

/** A number stays one, in the question's unit, so that it can be averaged. */
function answerCell(plan: Plan, index: number, language: Language, answer: Answer): Cell {
  return typeof answer === 'number' ? answer : answerText(plan.steps[index] as QuestionStep, language, answer);
}

/** Each person's votes in one round, or one empty row. */
function roundRows<Vote extends CastVote>(
  head: Row,
  votes: readonly Vote[],
  people: readonly Row[],
  cells: (vote: Vote) => Row,
): Row[] {
  return people.flatMap((person): Row[] => {
    const row = { ...person, ...head };
    const own = votes.filter(({ round, seat }) => round === head.round && seat === person.seat);
    return own.length === 0
      ? [row]
      : own.map((vote) => ({ ...row, ...cells(vote), late: Number(vote.isLate), at: vote.at }));
  });
}

function voteRows(plan: Plan, question: QuestionResult, people: readonly Row[], language: Language): Row[] {
  const head = { ...headOf(question, language), kind: resultMessages[language].kinds.question };
  return question.rounds.flatMap((_, index) =>
    roundRows({ ...head, round: index + 1 }, question.votes, people, ({ answer, isCorrect }) => ({
      answer: answerCell(plan, question.step, language, answer),
      correct: Number(isCorrect),
    })),
  );
}

function pollVoteRows(poll: PollResult, people: readonly Row[], language: Language): Row[] {
  const head = { ...headOf(poll, language), kind: resultMessages[language].kinds.poll, round: 1 };
  return roundRows(head, poll.votes, people, ({ answer }) => {
    const chosen = poll.options.filter(({ letter }) => [answer].flat().includes(letter));
    return { answer: chosen.map(({ label }) => label[language]).join(' | ') || quizMessages[language].nothing };
  });
}

function effortRows(challenge: ChallengeResult, people: readonly Row[], language: Language): Row[] {
  const head = { ...headOf(challenge, language), kind: resultMessages[language].kinds.challenge, par: challenge.par };
  const flag = (isSo: boolean | null = null): Cell => (isSo === null ? null : Number(isSo));
  return people.map((person) => {
    const effort = challenge.efforts.find(({ seat }) => seat === person.seat);
    const { attempts = 0, hints = 0, bestMoves: moves = null } = effort ?? {};
    const marks = { afterShown: flag(effort?.isAfterShown), solvedBefore: flag(effort?.wasSolvedBefore) };
    return { ...person, ...head, correct: Number(moves !== null), attempts, hints, moves, ...marks };
  });
}

/** Everyone has a row in each round and at each challenge, if only an empty one. */
export function answersSheet(plan: Plan, results: Results, language: Language): string {
  const people = results.participants.map((person) => ({ ...person, who: numberedName(person) || `#${person.seat}` }));
  const rows = [
    ...results.questions.flatMap((question) => voteRows(plan, question, people, language)),
    ...results.polls.flatMap((poll) => pollVoteRows(poll, people, language)),
    ...results.challenges.flatMap((challenge) => effortRows(challenge, people, language)),
  ];
  return sheet(ANSWER_COLUMNS, rows.length > 0 ? rows : people, language);
}

function questionRows(plan: Plan, question: QuestionResult, language: Language): Row[] {
  const { kinds } = resultMessages[language];
  const { step, rounds, misconceptions } = question;
  const row = (kind: string, [firstVote, secondVote]: number[], rest: Partial<Row> = {}): Row => {
    return { ...rest, ...headOf(question, language), kind, firstVote, secondVote };
  };
  const given = new Map(rounds.flatMap(({ tally }) => tally.map(({ answer }) => [JSON.stringify(answer), answer])));
  const answers = [...given].map(([key, answer]) => {
    const counts = rounds.map(({ tally }) => tally.find((other) => JSON.stringify(other.answer) === key)?.count ?? 0);
    const { correct } = judgeOf(plan.steps[step] as QuestionStep).grade(answer);
    return row(kinds.answer, counts, { answer: answerCell(plan, step, language, answer), correct: Number(correct) });
  });
  const answered = rounds.map((round) => round.answered);
  const right = rounds.map((round) => round.correct);
  return [
    row(kinds.answered, answered, { feedback: question.question[language] }),
    row(kinds.right, right, { answer: answerCell(plan, step, language, question.rightAnswer), correct: 1 }),
    ...answers,
    ...misconceptions.map(({ label, feedback, counts }) =>
      row(kinds.misconception, counts, { answer: label[language], correct: 0, feedback: feedback[language] }),
    ),
  ];
}

function pollRows(poll: PollResult, language: Language): Row[] {
  const { kinds } = resultMessages[language];
  const head = headOf(poll, language);
  return [
    { ...head, kind: kinds.answered, firstVote: poll.answered, feedback: poll.question[language] },
    ...poll.options.map(({ label, count }) => ({
      ...head,
      kind: kinds.poll,
      answer: label[language],
      firstVote: count,
    })),
  ];
}

/** For each question its totals, every answer given and every misconception, with the count in each round. */
export function questionsSheet(plan: Plan, results: Results, language: Language): string {
  const rows = results.questions.flatMap((question) => questionRows(plan, question, language));
  return sheet(QUESTION_COLUMNS, [...rows, ...results.polls.flatMap((poll) => pollRows(poll, language))], language);
}
