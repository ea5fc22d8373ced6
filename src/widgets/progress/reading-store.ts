import { persistentAtom } from '@nanostores/persistent';
import { mergedReading, NOTHING_READ, READING_KEY, type Reading, toReading } from './reading.ts';

function decode(text: string): Reading {
  try {
    return toReading(JSON.parse(text));
  } catch {
    return NOTHING_READ;
  }
}

/** Where site data is blocked, it lasts as long as the page. */
export const $reading = persistentAtom<Reading>(READING_KEY, NOTHING_READ, { encode: JSON.stringify, decode });

const store = $reading.set;

/** Answers whether it was stored: a full storage refuses, which must not stop anyone from reading. */
function save(reading: Reading): boolean {
  try {
    store(reading);
    return true;
  } catch {
    return false;
  }
}

// The library also writes by itself, when it catches up with the storage.
$reading.set = save;

/** Takes in a history from another browser, and loses nothing of this one. */
export function mergeReading(other: Reading): boolean {
  return save(mergedReading($reading.get(), other));
}
