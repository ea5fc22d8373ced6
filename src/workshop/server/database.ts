import { randomBytes } from 'node:crypto';
import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import sqlite, { type Database } from 'node-sqlite3-wasm';
import { InputError } from '../../i18n/english/input-error.ts';
import { diskAdvice } from './disk-advice.ts';
import { claimFolder } from './folder-lock.ts';
import { JSON_COLUMNS, migrate, SCHEMA_VERSION } from './schema.ts';

export const DATABASE_FILE = 'rooms.sqlite';

/** SQLite's words for a file that it can't make sense of. */
const DAMAGE = /malformed|not a database/;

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

/** SQLite checks how the pages hang together, but not the text on them, such as the last page of a plan. */
function checkWhole(database: Database): void {
  const hasBadJson = ([table, columns]: [string, readonly string[]]): boolean =>
    database.get(`SELECT 1 FROM ${table} WHERE NOT (${columns.map((name) => `json_valid(${name})`).join(' AND ')})`) !==
    null;
  const isSound = database.get('PRAGMA integrity_check(1)')?.integrity_check === 'ok';
  if (!isSound || Object.entries(JSON_COLUMNS).some(hasBadJson)) throw new Error('some of its pages are malformed');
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
  if (version > 0) checkWhole(database);
  database.exec(
    'PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON; PRAGMA foreign_keys = ON',
  );
  migrate(database, version);
  database.run("UPDATE server SET starts = starts + 1, secret = iif(secret = '' OR ?, ?, secret)", [
    isSecretNew,
    // Hexadecimal, so that no terminal takes the end of the link for punctuation.
    randomBytes(16).toString('hex'),
  ]);
  emptyLog(database);
  const row = database.get('SELECT secret, starts FROM server');
  return { secret: String(row?.secret), starts: Number(row?.starts) };
}

function damaged(file: string, cause: string): InputError {
  return new InputError(
    `${file} is damaged: ${cause}. Nothing was deleted.\n` +
      'If you have a copy of its folder, put that back. To teach now, start with --data and a new folder.\n' +
      `SQLite's own program can save what is left: sqlite3 ${DATABASE_FILE} .recover`,
  );
}

/** Rejects with an `InputError` if the folder is in use, can't be written, is damaged or holds something else. */
export async function openDataFolder(folder: string, isSecretNew = false): Promise<DataFolder> {
  const file = join(folder, DATABASE_FILE);
  let release: (() => void) | undefined;
  let database: Database | undefined;
  const close = (): void => {
    if (database?.isOpen) database.close();
    release?.();
  };
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    release = await claimFolder(folder);
    // SQLite's own lock is a folder, which a killed server leaves behind.
    rmSync(`${file}.lock`, { recursive: true, force: true });
    database = new sqlite.Database(file);
    return { database, ...prepare(database, file, isSecretNew), close };
  } catch (error) {
    close();
    if (error instanceof InputError) throw error;
    const { message } = error as Error;
    if (DAMAGE.test(message)) throw damaged(file, message);
    const place = release ? `${file} can't be used` : `The data folder ${folder} can't be written`;
    throw new InputError(`${place}: ${message}. ${diskAdvice(error) ?? 'Choose another folder with --data.'}`);
  }
}
