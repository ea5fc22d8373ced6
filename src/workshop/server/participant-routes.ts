import { createHash } from 'node:crypto';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { Hono } from 'hono';
import type { PictureData } from '../plan/types.ts';
import { RoomError } from '../protocol/errors.ts';
import type { Receipt } from '../protocol/seat.ts';
import { ATTEMPT, BALLOT, PROFILE, PROGRESS, readBody } from './requests.ts';
import type { Participant, Room } from './room.ts';
import { afterAttempt, afterBallot, afterProgress, challengeFor, pictureAt, seated } from './rules.ts';
import { addressOf, type Call, credentialOf, type Env, type Services } from './services.ts';
import { ownView } from './views.ts';

/** The device makes its own token, so that a join whose response was lost can be sent again. */
const TOKEN = /^[\w-]{22,64}$/;

interface Member {
  room: Room;
  participant: Participant;
}

/** A whole room asks for a picture at once, and each response would otherwise hold a copy. */
const pictureBytes = new WeakMap<PictureData, Uint8Array<ArrayBuffer>>();

function pictureResponse(picture: PictureData): Response {
  const bytes = pictureBytes.get(picture) ?? Buffer.from(picture.base64, 'base64');
  pictureBytes.set(picture, bytes);
  return new Response(bytes, { headers: { 'content-type': picture.type } });
}

function tokenHashOf(call: Call): string {
  return createHash('sha256').update(credentialOf(call)).digest('base64url');
}

/** Under `/api/rooms`. No request names a participant: the token alone says whose it is. */
export function participantRoutes(services: Services): Hono<Env> {
  const { store, rates, replays } = services;

  /** For those who have only a code. Once an address has guessed too often, a right code is refused as well. */
  function roomByCode(call: Call): Room {
    const code = call.req.param('code') ?? '';
    rates.address.spend(addressOf(call));
    rates.guess.spend(addressOf(call), store.find(code) ? 0 : 1);
    return store.get(code);
  }

  function findMember(call: Call): Member | undefined {
    const room = store.find(call.req.param('code') ?? '');
    const participant = room?.participants.get(tokenHashOf(call));
    return room && participant && { room, participant };
  }

  /** A wrong code and a wrong token get the same refusal, so that these routes tell no one which codes exist. */
  function notJoined(): never {
    throw new RoomError('not-joined', 'This token has no seat in such a room.');
  }

  function admit(call: Call): Member {
    const member = findMember(call) ?? notJoined();
    rates.participant.spend(member.participant.tokenHash);
    services.audience(member.room.code).see(member.participant.seat);
    return member;
  }

  /** Looks the member up afresh, since the room may have changed or gone while the request waited. */
  async function save(call: Call, change: (room: Room, seat: number) => void): Promise<Receipt> {
    await store.commit(() => {
      const { room, participant } = findMember(call) ?? notJoined();
      change(room, participant.seat);
    });
    return receipt(call);
  }

  function receipt(call: Call): Receipt {
    const { room, participant } = findMember(call) ?? notJoined();
    services.audience(room.code).see(participant.seat);
    services.audience(room.code).answersChanged();
    return { version: services.nextVersion(), own: ownView(room, participant) };
  }

  return new Hono<Env>()
    .get('/:code', (call) => call.json({ title: roomByCode(call).plan.title }))
    .post('/:code/join', async (call) => {
      const { code } = roomByCode(call);
      if (!TOKEN.test(credentialOf(call))) {
        throw new RoomError('bad-request', 'A token is 22 to 64 random Latin letters, digits, "_" and "-".');
      }
      const profile = await readBody(call.env.incoming, PROFILE);
      await store.commit(() =>
        store.saveParticipant(store.get(code), seated(store.get(code), tokenHashOf(call), profile)),
      );
      return call.json(receipt(call));
    })
    .get('/:code/seat', (call) => {
      const { room, participant } = admit(call);
      return call.json(services.audience(room.code).seat(room, participant));
    })
    .get('/:code/seat/stream', (call) => {
      const { room, participant } = admit(call);
      services.audience(room.code).addSeat(room, participant, call.env.outgoing);
      return RESPONSE_ALREADY_SENT;
    })
    .get('/:code/seat/picture/:step', (call) => {
      const { room } = admit(call);
      return pictureResponse(pictureAt(room, Number(call.req.param('step'))));
    })
    .post('/:code/seat/alive', (call) => {
      admit(call);
      return call.json({});
    })
    .post('/:code/seat/profile', async (call) => {
      const { tokenHash } = admit(call).participant;
      const profile = await readBody(call.env.incoming, PROFILE);
      return call.json(await save(call, (room) => store.saveParticipant(room, seated(room, tokenHash, profile))));
    })
    .post('/:code/seat/vote', async (call) => {
      admit(call);
      const ballot = await readBody(call.env.incoming, BALLOT);
      const arrivedAtMs = Date.now();
      const saved = await save(call, (room, seat) => {
        const vote = afterBallot(room, seat, ballot, arrivedAtMs);
        if (vote) store.saveVote(room, vote);
      });
      return call.json(saved);
    })
    .post('/:code/seat/progress', async (call) => {
      admit(call);
      const progress = await readBody(call.env.incoming, PROGRESS);
      const saved = await save(call, (room, seat) =>
        store.saveWork(room, afterProgress(room, seat, progress, Date.now())),
      );
      return call.json(saved);
    })
    .post('/:code/seat/attempt', async (call) => {
      const { room: before, participant } = admit(call);
      const attempt = await readBody(call.env.incoming, ATTEMPT);
      const arrivedAtMs = Date.now();
      const { quiz } = challengeFor(before, participant.seat, attempt);
      const { grade, moves } = await replays.replay(participant.tokenHash, { quiz, moves: attempt.moves });
      const saved = await save(call, (room, seat) =>
        store.saveWork(room, afterAttempt(room, seat, { ...attempt, moves }, grade, arrivedAtMs)),
      );
      return call.json({ ...saved, grade });
    });
}
