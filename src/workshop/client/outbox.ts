import { atom, type ReadableAtom } from 'nanostores';
import { RoomError } from '../protocol/errors.ts';
import { retryDelayMs } from './feed.ts';

/** Sends its letters in order, each until the server takes it or refuses it for good. */
export interface Outbox<Letter> {
  $waiting: ReadableAtom<readonly Letter[]>;
  /** Whether the first letter has failed, or has had no reply for a while. */
  $isStuck: ReadableAtom<boolean>;
  /** `replaces` says whether the last letter, if it hasn't left yet, is made needless by this one. */
  add(letter: Letter, replaces?: (last: Letter) => boolean): void;
  retryNow(): void;
  close(): void;
}

const STUCK_MS = 2000;

export function createOutbox<Letter>(
  kept: readonly Letter[],
  deliver: (letter: Letter) => Promise<void>,
  onRefused?: (letter: Letter, error: RoomError) => void,
): Outbox<Letter> {
  const $waiting = atom(kept);
  const $isStuck = atom(false);
  let isSending = false;
  let isClosed = false;
  let failures = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function sendFirst(): Promise<void> {
    const [letter] = $waiting.get();
    if (isSending || isClosed || letter === undefined) return;
    clearTimeout(timer);
    isSending = true;
    const patience = setTimeout(() => $isStuck.set(true), STUCK_MS);
    try {
      await deliver(letter);
    } catch (error) {
      if (!(error instanceof RoomError)) throw error;
      if (error.isPassing) {
        $isStuck.set(true);
        timer = setTimeout(sendFirst, retryDelayMs(failures++));
        return;
      }
      onRefused?.(letter, error);
    } finally {
      isSending = false;
      clearTimeout(patience);
    }
    failures = 0;
    $isStuck.set(false);
    $waiting.set($waiting.get().slice(1));
    void sendFirst();
  }

  // Later, so that `deliver` may use the outbox that this call returns.
  queueMicrotask(sendFirst);
  return {
    $waiting,
    $isStuck,
    add(letter, replaces) {
      const waiting = $waiting.get();
      const last = waiting.length > 1 ? waiting.at(-1) : undefined;
      $waiting.set([...(last !== undefined && replaces?.(last) ? waiting.slice(0, -1) : waiting), letter]);
      void sendFirst();
    },
    retryNow: () => void sendFirst(),
    close() {
      isClosed = true;
      clearTimeout(timer);
    },
  };
}
