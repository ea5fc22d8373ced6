export const MOST_KEYS = 50_000;
export const MOST_CHARACTERS = 2_000_000;

export type KeyList =
  | { refusal: 'too-many-keys' | 'too-many-characters' }
  | {
      refusal: null;
      keys: string[];
      /** Skipped, not counting those at the end. */
      blankLines: number;
      /** Keys with white space at an edge, which is hashed with the rest. */
      padded: number;
    };

/** One key a line. Only what a file adds is dropped (a byte order mark, line ends): the rest is the key's own bytes. */
export function readKeyList(text: string): KeyList {
  if (text.length > MOST_CHARACTERS) return { refusal: 'too-many-characters' };
  const lines = text.replace(/^\uFEFF/, '').split(/\r\n?|\n/);
  while (lines.at(-1) === '') lines.pop();
  const keys = lines.filter((line) => line !== '');
  if (keys.length > MOST_KEYS) return { refusal: 'too-many-keys' };
  const padded = keys.filter((key) => key !== key.trim()).length;
  return { refusal: null, keys, blankLines: lines.length - keys.length, padded };
}
