import type { Database } from 'node-sqlite3-wasm';
import { RoomError } from '../protocol/errors.ts';

/** Resolves once what `change` wrote is on disk. A change that refuses must throw its `RoomError` before it writes. */
export type Commit = <Result>(change: () => Result) => Promise<Result>;

/**
 * A flush blocks the thread, and Node accepts one connection in each turn of its loop. So after a flush the loop is left
 * free for as long as that flush took, within these bounds. Otherwise new connections would vote one flush at a time.
 */
const PAUSE_MS = { least: 10, most: 50 };

interface Waiting {
  change(): unknown;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/**
 * Changes that arrive close together share a transaction, and so one flush of the disk: the slower the disk, the
 * larger the groups. A group runs without yielding, so nobody sees a change that is not yet saved.
 * If it fails, `onFailure` must drop whatever the changes did in memory.
 */
export function groupCommit(database: Database, onFailure: (error: unknown) => void): Commit {
  let waiting: Waiting[] = [];
  let freeUntilMs = 0;

  function apply({ change, resolve, reject }: Waiting): () => void {
    try {
      const result = change();
      return () => resolve(result);
    } catch (error) {
      if (!(error instanceof RoomError)) throw error;
      return () => reject(error);
    }
  }

  function flush(): void {
    const group = waiting;
    waiting = [];
    try {
      database.exec('BEGIN');
      const replies = group.map(apply);
      database.exec('COMMIT');
      for (const reply of replies) reply();
    } catch (error) {
      for (const { reject } of group) reject(new RoomError('not-saved', 'The server could not write to its disk.'));
      if (!database.isOpen) return;
      onFailure(error);
      try {
        database.exec('ROLLBACK');
      } catch {
        // After some failures SQLite has already rolled back.
      }
    }
  }

  function flushAndPause(): void {
    const startMs = performance.now();
    flush();
    const endMs = performance.now();
    freeUntilMs = endMs + Math.min(Math.max(endMs - startMs, PAUSE_MS.least), PAUSE_MS.most);
  }

  return <Result>(change: () => Result) =>
    new Promise<Result>((resolve, reject) => {
      if (waiting.push({ change, resolve, reject }) > 1) return;
      setTimeout(flushAndPause, Math.max(0, freeUntilMs - performance.now()));
    });
}
