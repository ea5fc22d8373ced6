export type Decoded = { text: string } | { encoding: string; badLine: number };

/** Reads UTF-8, or the UTF-16 that Windows tools write. Any other encoding is refused: a guess would change keys. */
export function decodeText(bytes: Uint8Array): Decoded {
  const isLittleEndian = (bytes[0] === 0xff && bytes[1] === 0xfe) || (bytes[0] !== 0 && bytes[1] === 0);
  const isBigEndian = (bytes[0] === 0xfe && bytes[1] === 0xff) || (bytes[0] === 0 && bytes[1] !== 0);
  const encoding = isLittleEndian ? 'utf-16le' : isBigEndian ? 'utf-16be' : 'utf-8';
  try {
    return { text: new TextDecoder(encoding, { fatal: true }).decode(bytes) };
  } catch {
    const lines = new TextDecoder(encoding).decode(bytes).split('\n');
    return { encoding: encoding.toUpperCase(), badLine: lines.findIndex((text) => text.includes('\uFFFD')) + 1 };
  }
}
