const INDENT = '  ';
const MOST_VALUES_IN_PIECE = 5000;

/** What is left of `budget` after counting the value and all within it. The count stops once it is overdrawn. */
function leftAfter(value: unknown, budget: number): number {
  let left = budget - 1;
  if (typeof value !== 'object' || value === null) return left;
  for (const item of Array.isArray(value) ? value : Object.values(value)) {
    left = leftAfter(item, left);
    if (left < 0) break;
  }
  return left;
}

/** The text of `JSON.stringify(value, null, 2)` in pieces, since the whole may be longer than a string can be. */
export function* jsonPieces(value: unknown, margin = '\n'): Generator<string> {
  if (leftAfter(value, MOST_VALUES_IN_PIECE) >= 0) {
    yield JSON.stringify(value, null, INDENT).replaceAll('\n', margin);
    return;
  }
  const isList = Array.isArray(value);
  let before = isList ? '[' : '{';
  for (const [key, item] of isList ? value.entries() : Object.entries(value as object)) {
    yield `${before}${margin}${INDENT}${isList ? '' : `${JSON.stringify(key)}: `}`;
    yield* jsonPieces(item, margin + INDENT);
    before = ',';
  }
  yield margin + (isList ? ']' : '}');
}

const CHARACTERS_IN_WRITE = 65_536;

/** Waits for each write, so that a slow reader doesn't make the text pile up in memory. */
export async function printJson(value: unknown): Promise<void> {
  const write = (text: string): Promise<unknown> => new Promise((done) => process.stdout.write(text, done));
  let text = '';
  for (const piece of jsonPieces(value)) {
    text += piece;
    if (text.length < CHARACTERS_IN_WRITE) continue;
    const isClosed = await write(text);
    if (isClosed) return;
    text = '';
  }
  await write(`${text}\n`);
}
