import type { Database } from 'node-sqlite3-wasm';
import { RoomError } from '../protocol/errors.ts';

/** Resolves once what `change` wrote is on disk. A change that refuses must throw its `RoomError` before it writes. */
export type Commit = <Result>(change: () => Result) => Promise<Result>;

interface Waiting {
  change(): unknown;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/**
 * The changes that arrive in one turn of the event loop share a transaction, and so one flush of the disk: the slower
 * the disk, the larger the groups. A group runs without yielding, so nobody sees a change that is not yet saved.
 * If it fails, `onFailure` must drop whatever the changes did in memory.
 */
export function groupCommit(database: Database, onFailure: (error: unknown) => void): Commit {
  let waiting: Waiting[] = [];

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
      if (database.inTransaction) database.exec('ROLLBACK');
      onFailure(error);
    }
  }

  return <Result>(change: () => Result) =>
    new Promise<Result>((resolve, reject) => {
      if (waiting.push({ change, resolve, reject }) === 1) setImmediate(flush);
    });
}
