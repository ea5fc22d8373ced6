// A room of 500 on loopback. A vote's time runs from its request until the instructor's stream shows it in the tally.
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { siteFolder } from '../src/cli/site-folder.ts';
import { answerHeartbeats } from '../src/workshop/client/alive.ts';
import { newToken } from '../src/workshop/client/participant.ts';
import { loadPublishedPlan } from '../src/workshop/plan/plan-file.ts';
import type { Receipt } from '../src/workshop/protocol/seat.ts';
import type { Round } from '../src/workshop/protocol/state.ts';
import type { StampedView } from '../src/workshop/protocol/views.ts';
import { Device } from './room/device.ts';
import { startServer } from './room/server.ts';

const PARTICIPANTS = 500;
const WITHIN_MS = 1000;
const QUESTIONS = 3;
const TARGET = { p95Ms: 200, megabytes: 200 };
/** Fewer than the server lets wait, so that none is turned away. */
const ATTEMPTS = 150;
const PATIENCE_MS = 30_000;

const site = siteFolder();
const plan = loadPublishedPlan(site, 'full-day');
const server = await startServer();
const instructor = new Device(server.origin, server.secret);
const people = Array.from({ length: PARTICIPANTS }, () => new Device(server.origin, newToken()));
const room = `/rooms/${(await instructor.call<{ code: string }>('/rooms', plan)).code}`;
const choices = plan.steps.flatMap((step, index) =>
  step.type === 'question' && step.quiz.task.kind === 'choice'
    ? { index, options: Object.keys(step.quiz.task.options) }
    : [],
);
let onDesk = (_desk: StampedView): void => {};
let serial = 0;

function show(label: string, value: string, target = ''): void {
  console.log(`${label.padEnd(48)}${value.padEnd(44)}${target && `target: ${target}`}`.trimEnd());
}

function showTimes(label: string, times: number[], target = ''): void {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share: number): number => Math.round(sorted[Math.ceil(sorted.length * share) - 1] ?? Number.NaN);
  show(label, `median ${at(0.5)} ms, p95 ${at(0.95)} ms, most ${at(1)} ms`, target);
}

async function goTo(step: number, phase: string): Promise<void> {
  await instructor.call(`${room}/commands`, { commands: [{ type: 'goto', step, phase }] });
  await sleep(WITHIN_MS);
}

async function holdVote(question: number, round: Round, withinMs: number, meanwhile?: () => void): Promise<number[]> {
  const { index, options } = choices[question] as (typeof choices)[number];
  if (round === 1) for (const person of people) person.dropIdleConnections();
  await goTo(index, round === 1 ? 'vote' : 'revote');
  meanwhile?.();
  const sentAtMs = new Map<number, number>();
  const times: number[] = [];
  const tallied = new Promise<void>((resolve, reject) => {
    setTimeout(() => reject(new Error(`The tally has ${times.length} of the votes.`)), PATIENCE_MS).unref();
    onDesk = ({ view }) => {
      const nowMs = performance.now();
      for (const { seat, hasVoted } of view.people) {
        const sentMs = sentAtMs.get(seat);
        if (hasVoted && sentMs !== undefined && sentAtMs.delete(seat)) times.push(nowMs - sentMs);
      }
      if (view.tallies[round - 1]?.reduce((sum, { count }) => sum + count, 0) === PARTICIPANTS) resolve();
    };
  });
  const startMs = performance.now();
  const votes = people.map(async (person, place) => {
    // Timed from when it was due, so that a bench that falls behind can't flatter the server.
    const dueMs = (place * withinMs) / PARTICIPANTS;
    await sleep(dueMs);
    sentAtMs.set(place + 1, startMs + dueMs);
    const answer = [options[place % options.length]];
    await person.call(`${room}/seat/vote`, { serial: ++serial, step: index, round, answer });
  });
  await Promise.all([tallied, ...votes]);
  return times;
}

/** Every attempt differs, so that none is answered from the server's memory of another. */
async function voteDuringReplays(): Promise<void> {
  const step = plan.steps.findIndex((each) => each.type === 'challenge' && each.quiz.task.solution.actions.length > 0);
  const challenge = plan.steps[step];
  if (challenge?.type !== 'challenge') throw new Error('The plan has no challenge that is solved by actions.');
  const { settings, actions } = challenge.quiz.task.solution;
  await goTo(step, 'work');
  const attempt = async (person: Device, place: number): Promise<number> => {
    const startMs = performance.now();
    const moves = { settings, actions: actions.map((action) => ({ ...action, atMs: action.atMs + place })) };
    const { grade } = await person.call<Receipt>(`${room}/seat/attempt`, { serial: ++serial, step, moves });
    if (grade?.refusal !== null) throw new Error(`An attempt was refused: ${grade?.refusal}.`);
    return performance.now() - startMs;
  };
  let attempts: Promise<number>[] = [];
  const times = await holdVote(QUESTIONS + 1, 1, WITHIN_MS, () => {
    attempts = people.slice(0, ATTEMPTS).map(attempt);
  });
  showTimes(`  while ${ATTEMPTS} attempts are replayed`, times);
  showTimes('  those attempts, to their grade', await Promise.all(attempts));
}

try {
  console.log(
    `${cpus()[0]?.model}, ${cpus().length} cores shared by the server and the bench, Node ${process.version}`,
  );
  // The server keeps each file that it has served, so the memory figure should have them all.
  for (const file of readdirSync(site, { recursive: true, encoding: 'utf8' })) {
    await (await fetch(new URL(file.replaceAll('\\', '/'), server.origin))).arrayBuffer();
  }
  await instructor.listen(`${room}/desk/stream`, (data) => onDesk(JSON.parse(data).desk));
  for (const [place, person] of people.entries()) {
    await person.call(`${room}/join`, { name: `참가자 Участник ${place}`, lang: place % 2 ? 'ko' : 'ru' });
    const { onHeartbeat } = answerHeartbeats(() => person.call(`${room}/seat/alive`, {}));
    await person.listen(`${room}/seat/stream`, () => {}, onHeartbeat);
    await person.call(`${room}/seat/profile`, { lang: place % 2 ? 'ko' : 'ru' });
  }
  const times: number[] = [];
  for (let question = 0; question < QUESTIONS; question++) {
    for (const round of [1, 2] as const) times.push(...(await holdVote(question, round, WITHIN_MS)));
  }
  showTimes(
    `Vote to tally, ${PARTICIPANTS} in a second, ${QUESTIONS * 2} rounds`,
    times,
    `p95 under ${TARGET.p95Ms} ms`,
  );
  showTimes('  all in the same instant', await holdVote(QUESTIONS, 1, 0));
  await voteDuringReplays();
} finally {
  for (const device of [instructor, ...people]) device.close();
  const { peakBytes } = await server.stop();
  show("The server's peak resident memory", `${Math.round(peakBytes / 1e6)} MB`, `under ${TARGET.megabytes} MB`);
}
