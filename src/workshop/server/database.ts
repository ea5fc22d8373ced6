import { randomBytes } from 'node:crypto';
import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import sqlite, { type Database } from 'node-sqlite3-wasm';
import { InputError } from '../../files/input-error.ts';
import { claimFolder } from './folder-lock.ts';

export const DATABASE_FILE = 'rooms.sqlite';
export const SCHEMA_VERSION = 1;

const IN_ROOM = 'code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE';

/** Plans have a table of their own, since SQLite rewrites a whole row when one column changes. */
const SCHEMA = `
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
  INSERT INTO server VALUES ('', 0);
  PRAGMA user_version = ${SCHEMA_VERSION};`;

export interface DataFolder {
  database: Database;
  secret: string;
  /** How many times a server has started on this folder, this time included. */
  starts: number;
  close(): void;
}

/** Moves the write-ahead log into the database and empties it: it may hold old copies of deleted rows. */
export function emptyLog(database: Database): void {
  database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
}

function prepare(database: Database, file: string, isSecretNew: boolean): Pick<DataFolder, 'secret' | 'starts'> {
  // WebAssembly has no shared memory for the log's index, so WAL needs the exclusive mode.
  database.exec('PRAGMA locking_mode = EXCLUSIVE');
  const version = Number(database.get('PRAGMA user_version')?.user_version);
  if (version > SCHEMA_VERSION) {
    throw new InputError(
      `${file} was written by a newer Offset Zero (format ${version}; this one reads ${SCHEMA_VERSION}). ` +
        'It is unchanged. Use the newer version, or choose another folder with --data.',
    );
  }
  database.exec(
    'PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON; PRAGMA foreign_keys = ON',
  );
  if (version === 0) database.exec(`BEGIN; ${SCHEMA} COMMIT`);
  database.run("UPDATE server SET starts = starts + 1, secret = iif(secret = '' OR ?, ?, secret)", [
    isSecretNew,
    // Hexadecimal, so that no terminal takes the end of the link for punctuation.
    randomBytes(16).toString('hex'),
  ]);
  emptyLog(database);
  const row = database.get('SELECT secret, starts FROM server');
  return { secret: String(row?.secret), starts: Number(row?.starts) };
}

/** Throws an `InputError` if the folder is in use, can't be written or holds something else. */
export function openDataFolder(folder: string, isSecretNew = false): DataFolder {
  const file = join(folder, DATABASE_FILE);
  let release: (() => void) | undefined;
  let database: Database | undefined;
  const close = (): void => {
    if (database?.isOpen) database.close();
    release?.();
  };
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    release = claimFolder(folder);
    // SQLite's own lock is a folder, which a killed server leaves behind.
    rmSync(`${file}.lock`, { recursive: true, force: true });
    database = new sqlite.Database(file);
    return { database, ...prepare(database, file, isSecretNew), close };
  } catch (error) {
    close();
    if (error instanceof InputError) throw error;
    const place = release ? `${file} can't be used` : `The data folder ${folder} can't be written`;
    throw new InputError(`${place}: ${(error as Error).message}. Choose another folder with --data.`);
  }
}
