import type { Database } from 'node-sqlite3-wasm';
import { ROUNDS, withPolls } from '../protocol/state.ts';
import { type Position, roundKey } from './room.ts';

export const JSON_COLUMNS = {
  rooms: ['title', 'position', 'desk'],
  plans: ['plan'],
  votes: ['answer'],
  efforts: ['solution'],
} as const;

const IN_ROOM = 'code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE';

/** Plans have a table of their own, since SQLite rewrites a whole row when one column changes. */
function createTables(database: Database): void {
  database.exec(`
  CREATE TABLE server (secret TEXT NOT NULL, starts INTEGER NOT NULL);
  CREATE TABLE rooms (
    code TEXT PRIMARY KEY, title TEXT NOT NULL, createdAtMs INTEGER NOT NULL, stepCount INTEGER NOT NULL,
    position TEXT NOT NULL, desk TEXT NOT NULL);
  CREATE TABLE plans (${IN_ROOM} PRIMARY KEY, plan TEXT NOT NULL);
  CREATE TABLE participants (
    ${IN_ROOM}, seat INTEGER, tokenHash TEXT NOT NULL, name TEXT NOT NULL, lang TEXT NOT NULL,
    PRIMARY KEY (code, seat)) WITHOUT ROWID;
  CREATE TABLE votes (
    ${IN_ROOM}, step INTEGER, round INTEGER, seat INTEGER, answer TEXT NOT NULL, isLate INTEGER NOT NULL,
    serial INTEGER NOT NULL, atMs INTEGER NOT NULL, PRIMARY KEY (code, step, round, seat)) WITHOUT ROWID;
  CREATE TABLE efforts (
    ${IN_ROOM}, step INTEGER, seat INTEGER, attempts INTEGER NOT NULL, hints INTEGER NOT NULL,
    wantsHelp INTEGER NOT NULL, bestMoves INTEGER, solution TEXT NOT NULL, serial INTEGER NOT NULL,
    atMs INTEGER NOT NULL, PRIMARY KEY (code, step, seat)) WITHOUT ROWID;
  INSERT INTO server VALUES ('', 0);`);
}

/** Format 1 has no times for its rounds. Those that are over close at `nowMs`, after every vote that they hold. */
function timedPosition(stored: Pick<Position, 'state' | 'stepSinceMs' | 'obeyed'>, nowMs: number): Position {
  const { stepSinceMs, obeyed } = stored;
  const state = withPolls(stored.state);
  const position: Position = { state, stepSinceMs, obeyed, orderedAtMs: stepSinceMs, openings: {}, revealedAtMs: {} };
  for (const [key, { polls, wasRevealed }] of Object.entries(state.visited)) {
    const step = Number(key);
    if (wasRevealed) position.revealedAtMs[step] = nowMs;
    for (const round of ROUNDS.slice(0, polls.length)) {
      position.openings[roundKey(step, round)] = [{ fromMs: 0, untilMs: polls[round - 1]?.isOpen ? null : nowMs }];
    }
  }
  return position;
}

function keepEveryVote(database: Database): void {
  database.exec(`
    ALTER TABLE votes RENAME TO lastVotes;
    CREATE TABLE votes (
      ${IN_ROOM}, step INTEGER, round INTEGER, seat INTEGER, serial INTEGER, opening INTEGER NOT NULL,
      answer TEXT NOT NULL, atMs INTEGER NOT NULL, PRIMARY KEY (code, step, round, seat, serial)) WITHOUT ROWID;
    INSERT INTO votes SELECT code, step, round, seat, serial, NOT isLate, answer, atMs FROM lastVotes;
    DROP TABLE lastVotes;
    ALTER TABLE participants ADD isPresent INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE efforts ADD solvedAtMs INTEGER;
    ALTER TABLE efforts ADD bestAtMs INTEGER;`);
  const nowMs = Math.max(Date.now(), Number(database.get('SELECT max(atMs) AS atMs FROM votes')?.atMs));
  for (const { code, position } of database.all('SELECT code, position FROM rooms')) {
    const timed = JSON.stringify(timedPosition(JSON.parse(String(position)), nowMs));
    database.run('UPDATE rooms SET position = ? WHERE code = ?', [timed, String(code)]);
  }
}

/** Each makes the next format out of the one before. A new database goes through them all. */
const MIGRATIONS = [createTables, keepEveryVote];

export const SCHEMA_VERSION = MIGRATIONS.length;

/** One transaction, so a failure leaves the older format whole. */
export function migrate(database: Database, version: number): void {
  if (version === SCHEMA_VERSION) return;
  database.exec('BEGIN');
  for (const migration of MIGRATIONS.slice(version)) migration(database);
  database.exec(`PRAGMA user_version = ${SCHEMA_VERSION}; COMMIT`);
}
