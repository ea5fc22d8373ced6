import { randomInt } from 'node:crypto';
import type { Database, JSValue } from 'node-sqlite3-wasm';
import type { Plan } from '../plan/types.ts';
import { CODE_DIGITS } from '../protocol/addresses.ts';
import { RoomError } from '../protocol/errors.ts';
import { ROOM_LIMITS } from '../protocol/limits.ts';
import { initialState } from '../protocol/state.ts';
import type { RoomSummary } from '../protocol/views.ts';
import { movedTo } from './counting.ts';
import { emptyLog } from './database.ts';
import { type Commit, groupCommit } from './group-commit.ts';
import { type Participant, type Position, type Room, type Vote, votesAt, type Work, worksAt } from './room.ts';
import { JSON_COLUMNS } from './schema.ts';
import type { Presence } from './views.ts';

const IS_JSON = new Set<string>(Object.values(JSON_COLUMNS).flat());
const IS_FLAG = new Set(['isPresent', 'wantsHelp']);

function shelve(room: Room, vote: Vote): void {
  const shelf = votesAt(room, vote.step, vote.round);
  const votes = [...(shelf.get(vote.seat) ?? []), vote].sort((a, b) => a.serial - b.serial);
  shelf.set(vote.seat, votes);
}

/** The rooms, on disk and, once opened, in memory. Call what writes only inside `commit`. */
export class Store {
  readonly commit: Commit;
  readonly #database: Database;
  readonly #open = new Map<string, Room>();

  constructor(database: Database, onFailure: (error: unknown) => void) {
    this.#database = database;
    this.commit = groupCommit(database, (error) => {
      this.#open.clear();
      onFailure(error);
    });
  }

  summaries(): RoomSummary[] {
    return this.#rows(`
      SELECT code, title, createdAtMs, stepCount, position ->> '$.state.step' AS step,
        (SELECT count(*) FROM participants WHERE code = rooms.code) AS participants
      FROM rooms ORDER BY createdAtMs DESC, rowid DESC`);
  }

  count(): number {
    return Number(this.#database.get('SELECT count(*) AS count FROM rooms')?.count);
  }

  find(code: string): Room | undefined {
    return this.#open.get(code) ?? this.#load(code);
  }

  get(code: string): Room {
    const room = this.find(code);
    if (!room) throw new RoomError('no-room', 'No room has this code.');
    return room;
  }

  create(plan: Plan, nowMs: number): string {
    if (this.count() >= ROOM_LIMITS.rooms) {
      throw new RoomError('too-many-rooms', `A server keeps at most ${ROOM_LIMITS.rooms} rooms. Delete one first.`);
    }
    let code: string;
    // Never with a leading zero, which a spreadsheet would drop.
    do code = String(randomInt(10 ** (CODE_DIGITS - 1), 10 ** CODE_DIGITS));
    while (this.find(code));
    const state = initialState(plan);
    const blank: Position = { state, stepSinceMs: nowMs, orderedAtMs: nowMs, openings: {}, revealedAtMs: {} };
    const position = movedTo(blank, state, nowMs);
    const { title, steps } = plan;
    this.#put('rooms', { code, title, createdAtMs: nowMs, stepCount: steps.length, position, desk: null });
    this.#put('plans', { code, plan });
    return code;
  }

  saveRoom(room: Room, position: Position, desk: unknown): void {
    const values = [JSON.stringify(position), JSON.stringify(desk), room.code];
    this.#database.run('UPDATE rooms SET position = ?, desk = ? WHERE code = ?', values);
    Object.assign(room, { position, desk });
  }

  saveParticipant(room: Room, participant: Participant): void {
    this.#put('participants', { code: room.code, ...participant });
    room.participants.set(participant.tokenHash, participant);
  }

  savePresence(code: string, presence: Presence): void {
    const room = this.get(code);
    for (const participant of room.participants.values()) {
      const isPresent = presence.isPresent(participant.seat);
      if (isPresent !== participant.isPresent) this.saveParticipant(room, { ...participant, isPresent });
    }
  }

  saveVote(room: Room, vote: Vote): void {
    this.#put('votes', { code: room.code, ...vote });
    shelve(room, vote);
  }

  saveWork(room: Room, work: Work): void {
    this.#put('efforts', { code: room.code, ...work });
    worksAt(room, work.step).set(work.seat, work);
  }

  /** Leaves no byte of the room in the folder's files. Not for use inside `commit`. */
  async erase(code: string): Promise<void> {
    await this.commit(() => {
      this.#database.run('DELETE FROM rooms WHERE code = ?', [this.get(code).code]);
      this.#open.delete(code);
    });
    // Deleted rows are overwritten, but a page that was split earlier may keep a copy in its unused part.
    this.#database.exec('VACUUM');
    emptyLog(this.#database);
  }

  #load(code: string): Room | undefined {
    const [head] = this.#rows<Pick<Room, 'createdAtMs' | 'plan' | 'position' | 'desk'>>(
      'SELECT createdAtMs, plan, position, desk FROM rooms JOIN plans USING (code) WHERE code = ?',
      code,
    );
    if (!head) return undefined;
    const room: Room = { code, ...head, participants: new Map(), votes: new Map(), works: new Map() };
    const rowsOf = <Row>(table: string): Row[] =>
      this.#rows(`SELECT * FROM ${table} WHERE code = ? ORDER BY seat`, code);
    for (const row of rowsOf<Participant>('participants')) room.participants.set(row.tokenHash, row);
    for (const row of rowsOf<Vote>('votes')) shelve(room, row);
    for (const row of rowsOf<Work>('efforts')) worksAt(room, row.step).set(row.seat, row);
    this.#open.set(code, room);
    return room;
  }

  #rows<Row>(sql: string, ...values: JSValue[]): Row[] {
    const decode = ([column, value]: [string, unknown]): [string, unknown] => {
      if (IS_JSON.has(column)) return [column, JSON.parse(String(value))];
      return [column, IS_FLAG.has(column) ? Boolean(value) : value];
    };
    return this.#database.all(sql, values).map((row) => Object.fromEntries(Object.entries(row).map(decode)) as Row);
  }

  /** The row's keys are its columns, so it must never be an object that came in a request. */
  #put(table: string, row: object): void {
    const columns = Object.keys(row);
    const values = Object.entries(row).map(([column, value]) => (IS_JSON.has(column) ? JSON.stringify(value) : value));
    this.#database.run(`REPLACE INTO ${table} (${columns}) VALUES (${columns.map(() => '?')})`, values);
  }
}
