import type { IncomingMessage } from 'node:http';
import type { Moves } from '@offset-zero/sim';
import * as v from 'valibot';
import { LANGUAGES } from '../../i18n/language.ts';
import { RoomError } from '../protocol/errors.ts';
import { ROOM_LIMITS } from '../protocol/limits.ts';
import { tidyName } from '../protocol/names.ts';
import type { Attempt, Ballot, Profile, Progress } from '../protocol/seat.ts';
import { type Command, type OrderNumber, PHASES, ROUNDS } from '../protocol/state.ts';

type Schema<Output> = v.GenericSchema<unknown, Output>;

/** Far deeper than any request, and far shallower than what would overflow the stack when it is written out again. */
const DEEPEST = 64;

const finite = v.pipe(v.number(), v.finite());
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const serial = v.pipe(count, v.minValue(1));
/** What the ballot's field takes. Written out, a larger one would push the tally off the projector. */
const typedNumber = v.pipe(finite, v.minValue(Number.MIN_SAFE_INTEGER), v.maxValue(Number.MAX_SAFE_INTEGER));
const settings = v.record(v.string(), v.union([v.string(), finite, v.boolean()]));
/** Only the outline of a step. The engine's reader checks the rest, before a replay. */
const actions = v.array(
  v.object({ atMs: count, step: v.looseObject({ type: v.string() }) }),
) as Schema<unknown> as Schema<Moves['actions']>;
const moves = v.object({ settings, actions });
/** No device waits a year, and a much longer span would give a date that can't be written. */
const span = v.object({
  steadyMs: v.pipe(count, v.maxValue(365 * 24 * 3_600_000)),
  wallMs: v.pipe(v.number(), v.safeInteger()),
});
const timing = v.optional(v.object({ heardAtMs: count, before: span, after: span }));

const name = v.pipe(
  v.string(),
  v.transform(tidyName),
  v.check(
    (text) => [...text].length <= ROOM_LIMITS.nameCharacters,
    `A name has at most ${ROOM_LIMITS.nameCharacters} characters`,
  ),
);

export const PROFILE: Schema<Profile> = v.object({ name: v.optional(name), lang: v.picklist(LANGUAGES) });

export const BALLOT: Schema<Ballot> = v.object({
  serial,
  step: count,
  timing,
  round: v.picklist(ROUNDS),
  opening: v.optional(serial),
  answer: v.union([typedNumber, v.array(v.string())]),
});

export const ATTEMPT: Schema<Attempt> = v.object({ serial, step: count, timing, moves });

export const PROGRESS: Schema<Progress> = v.object({
  step: count,
  hints: v.optional(count),
  wantsHelp: v.optional(v.boolean()),
});

const run = v.object({
  changes: settings,
  actions,
  atMs: finite,
  playing: v.boolean(),
  untilMs: v.nullable(finite),
  speed: v.pipe(finite, v.gtValue(0)),
});

const COMMAND: Schema<Command> = v.variant('type', [
  v.object({
    type: v.literal('goto'),
    step: count,
    phase: v.optional(v.picklist(Object.values(PHASES).flat())),
    stop: v.optional(count),
  }),
  v.object({ type: v.literal('reopen'), step: count, round: v.picklist(ROUNDS) }),
  v.object({ type: v.literal('run'), run: v.nullable(run) }),
  v.object({ type: v.literal('release'), isReleased: v.boolean() }),
  v.object({ type: v.literal('tally'), isShown: v.boolean() }),
  v.object({ type: v.literal('spotlight'), spotlight: v.nullable(v.object({ moves, by: v.nullable(v.string()) })) }),
  v.object({ type: v.literal('countdown'), ms: v.nullable(finite) }),
]);

/** `ageMs` is how long the order waited on the instructor's device. */
export const ORDER: Schema<{ commands: Command[]; ageMs: number; desk?: unknown } & Partial<OrderNumber>> = v.object({
  sender: v.optional(v.pipe(v.string(), v.regex(/^\w{1,32}$/))),
  serial: v.optional(serial),
  commands: v.array(COMMAND),
  ageMs: v.optional(finite, 0),
  desk: v.optional(v.unknown()),
});

export const CHECK: Schema<{ id: string; roundTripMs: number; streams: boolean }> = v.object({
  id: v.pipe(v.string(), v.regex(/^\w{1,8}$/)),
  roundTripMs: count,
  streams: v.boolean(),
});

/** Stops collecting at the limit, whatever the headers promised. */
function readBytes(request: IncomingMessage, mostBytes: number): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const tooLarge = (): void => reject(new RoomError('too-large', `This request takes at most ${mostBytes} bytes.`));
    if (Number(request.headers['content-length']) > mostBytes) return tooLarge();
    const chunks: Buffer[] = [];
    let size = 0;
    request.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size <= mostBytes) chunks.push(chunk);
      else tooLarge();
    });
    request.on('end', () => resolve(Buffer.concat(chunks)));
    request.on('error', () => reject(new RoomError('bad-request', 'The request was cut short.')));
  });
}

function isShallow(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return levels > 0 && Object.values(value).every((inner) => isShallow(inner, levels - 1));
}

export async function readJson(request: IncomingMessage, mostBytes: number): Promise<unknown> {
  const text = (await readBytes(request, mostBytes)).toString();
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw new RoomError('bad-request', 'The body is not JSON.');
  }
  if (!isShallow(json, DEEPEST)) throw new RoomError('bad-request', `The body is nested more than ${DEEPEST} deep.`);
  return json;
}

export async function readBody<Output>(request: IncomingMessage, schema: Schema<Output>): Promise<Output> {
  const result = v.safeParse(schema, await readJson(request, ROOM_LIMITS.bodyBytes), { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new RoomError('bad-request', `${v.getDotPath(issue) ?? 'The body'}: ${issue.message.slice(0, 200)}.`);
}
