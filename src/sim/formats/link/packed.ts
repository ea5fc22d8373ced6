import { deflateSync, Inflate } from 'fflate';
import { crc32c } from '../../engine/log/crc32c.ts';

/** Data as a short text: base64url of a CRC-32C and of the deflated JSON that it covers. */

const CHECKSUM_BYTES = 4;
/** Deflate expands about a thousandfold at most, so a bomb is stopped within a megabyte of the limit. */
const INFLATED_AT_ONCE = 1024;

export class PackingError extends Error {
  readonly code: 'damaged' | 'too-large';

  constructor(code: PackingError['code']) {
    super(code);
    this.code = code;
  }
}

/** Throws a `PackingError` if the JSON has more than `mostBytes`. */
export function pack(data: unknown, mostBytes: number = Number.POSITIVE_INFINITY): string {
  const json = new TextEncoder().encode(JSON.stringify(data));
  if (json.length > mostBytes) throw new PackingError('too-large');
  const packed = deflateSync(json, { level: 9 });
  const checksum = new DataView(new ArrayBuffer(CHECKSUM_BYTES));
  checksum.setUint32(0, crc32c(packed));
  const bytes = [...new Uint8Array(checksum.buffer), ...packed];
  const base64 = btoa(bytes.map((byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Throws a `PackingError`. */
export function unpack(text: string, mostBytes: number = Number.POSITIVE_INFINITY): unknown {
  try {
    const bytes = Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (byte) => byte.charCodeAt(0));
    const packed = bytes.subarray(CHECKSUM_BYTES);
    if (new DataView(bytes.buffer).getUint32(0) !== crc32c(packed)) throw new PackingError('damaged');
    return JSON.parse(inflateText(packed, mostBytes));
  } catch (error) {
    throw error instanceof PackingError ? error : new PackingError('damaged');
  }
}

function inflateText(packed: Uint8Array, mostBytes: number): string {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  let text = '';
  let size = 0;
  const stream = new Inflate((chunk, isLast) => {
    size += chunk.length;
    if (size > mostBytes) throw new PackingError('too-large');
    text += decoder.decode(chunk, { stream: !isLast });
  });
  for (let start = 0; start < packed.length; start += INFLATED_AT_ONCE) {
    stream.push(packed.subarray(start, start + INFLATED_AT_ONCE), start + INFLATED_AT_ONCE >= packed.length);
  }
  return text;
}
