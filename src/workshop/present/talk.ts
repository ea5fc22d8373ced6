import type { ReadableAtom } from 'nanostores';
import type { Connection } from '../client/feed.ts';
import type { Instructor } from '../client/instructor.ts';
import type { Plan } from '../plan/types.ts';
import type { Command, RoomState } from '../protocol/state.ts';
import type { InstructorView } from '../protocol/views.ts';
import type { CloseGuard } from './close-guard.ts';
import type { Desk } from './desk.ts';

/** A plan being presented, to a room or without a server. The projector and the console each hold one. */
export interface Talk {
  plan: Plan;
  $state: ReadableAtom<RoomState>;
  $desk: ReadableAtom<Desk>;
  /** Null without a server. */
  room: TalkRoom | null;
  send(...commands: Command[]): void;
  setDesk(change: Partial<Desk>): void;
  close(): void;
}

export interface TalkRoom {
  code: string;
  instructor: Instructor;
  $view: ReadableAtom<InstructorView>;
  $connection: ReadableAtom<Connection>;
  $isCutOff: ReadableAtom<boolean>;
  guard: CloseGuard;
  /** The origins at which participants can reach the server, the likeliest first. */
  $addresses: ReadableAtom<string[]>;
}

/** An address that was chosen on another network no longer counts. */
export function chosenAddress({ address }: Desk, addresses: readonly string[]): string {
  return addresses.find((each) => each === address) ?? addresses[0] ?? location.origin;
}
