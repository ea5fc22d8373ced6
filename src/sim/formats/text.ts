import { FileError } from '../engine/experiment/problem.ts';

export interface NamedText {
  /** As a problem should name it. */
  name: string;
  text: string;
}

export type TextEncoding = 'UTF-8' | 'UTF-16LE' | 'UTF-16BE';

export interface DecodedText {
  /** Bytes that the encoding doesn't allow are U+FFFD here. */
  text: string;
  encoding: TextEncoding;
  /** The first line with such bytes. */
  badLine: number | null;
}

/** No character takes more, in any of the encodings. */
export const MOST_BYTES_PER_CHARACTER = 4;

/** Reads UTF-8, or the UTF-16 that Windows tools write, with or without a byte order mark. */
export function decodeText(bytes: Uint8Array): DecodedText {
  const isLittleEndian = (bytes[0] === 0xff && bytes[1] === 0xfe) || (bytes[0] !== 0 && bytes[1] === 0);
  const isBigEndian = (bytes[0] === 0xfe && bytes[1] === 0xff) || (bytes[0] === 0 && bytes[1] !== 0);
  const encoding = isLittleEndian ? 'UTF-16LE' : isBigEndian ? 'UTF-16BE' : 'UTF-8';
  try {
    return { text: new TextDecoder(encoding, { fatal: true }).decode(bytes), encoding, badLine: null };
  } catch {
    const text = new TextDecoder(encoding).decode(bytes);
    return { text, encoding, badLine: text.slice(0, text.indexOf('\uFFFD')).split('\n').length };
  }
}

/** Refuses a file that isn't text, at its first bad line. */
export function decodeFile(name: string, bytes: Uint8Array): NamedText {
  const { text, encoding, badLine } = decodeText(bytes);
  if (badLine === null) return { name, text };
  throw new FileError([{ code: 'encoding', encoding, file: name, line: badLine, path: [] }]);
}

/** Without the code fence that a chat puts round a file. Its lines keep their numbers. */
export function unfenced(text: string): string {
  return text.replace(/^(\s*)```\w*([\s\S]*)```\s*$/, '$1$2');
}
