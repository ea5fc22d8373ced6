import type { Mention } from './vocabulary.ts';

export interface Piece {
  text: string;
  isMatch: boolean;
}

const LETTERS = 140;
/** A syllable is nearly twice as wide as a letter. */
const SYLLABLES = 80;

/** A line or two of the text around the place where most of the query is found, with the matches marked. */
export function excerptOf(text: string, matches: readonly Mention[]): Piece[] {
  const length = /[가-힣]/.test(text) ? SYLLABLES : LETTERS;
  const lead = length / 4;
  const variety = ({ start }: Mention): number => {
    const near = matches.filter((match) => match.start >= start && match.end <= start + length - lead);
    return new Set(near.flatMap(({ tokens }) => tokens)).size;
  };
  const focus = [...matches].sort((a, b) => variety(b) - variety(a))[0]?.start ?? 0;
  const sentence = text.slice(0, focus).search(/(?<=^|[.?!] )(?!.*[.?!] )/);
  const start = focus - sentence <= 2 * lead ? sentence : text.lastIndexOf(' ', focus - lead) + 1;
  const space = text.indexOf(' ', start + length);
  const end = space < 0 ? text.length : space;
  const pieces: Piece[] = [];
  let position = start;
  for (const match of matches) {
    if (match.end <= position || match.end > end) continue;
    const from = Math.max(position, match.start);
    pieces.push(
      { text: text.slice(position, from), isMatch: false },
      { text: text.slice(from, match.end), isMatch: true },
    );
    position = match.end;
  }
  return [
    { text: start === sentence ? '' : '…', isMatch: false },
    ...pieces,
    { text: text.slice(position, end) + (end < text.length ? '…' : ''), isMatch: false },
  ].filter((piece) => piece.text);
}
