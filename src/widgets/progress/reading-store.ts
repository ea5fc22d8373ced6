import { atom } from 'nanostores';
import { isStorageBlocked, recallJson, remember } from '../storage/stored.ts';
import { mergedReading, NOTHING_READ, READING_KEY, type Reading, toReading } from './reading.ts';

/** Empty until `refreshReading`, as it was when the page was built. */
export const $reading = atom<Reading>(NOTHING_READ);

/** Where site data is blocked, what was taken in lasts as long as the page. */
export function refreshReading(): void {
  if (!isStorageBlocked()) $reading.set(toReading(recallJson(READING_KEY)));
}

/** Takes in a history from another browser, and loses nothing of this one. Answers whether it was stored. */
export function mergeReading(other: Reading): boolean {
  refreshReading();
  $reading.set(mergedReading($reading.get(), other));
  return remember(READING_KEY, JSON.stringify($reading.get()));
}
