import { utf8 } from '../../log/record-format.ts';
import { murmur2 } from './murmur2.ts';

/** How three client libraries turn a key into a partition when nothing is configured. */

export const CLIENTS = ['java', 'librdkafka', 'sarama'] as const;
export type Client = (typeof CLIENTS)[number];

/** What becomes of the hash's top bit before the division. */
export type SignRule = 'cleared' | 'unsigned' | 'absolute';

export interface HashedKey {
  kind: 'hashed';
  /** As the client reads the 32 bits: signed, except under the `unsigned` rule. */
  hash: number;
  /** The non-negative number that is divided by the partition count. */
  dividend: number;
  partition: number;
}

/** The client ignores the key: it stays on one partition for a while, or draws one for every record. */
export interface UnhashedKey {
  kind: 'sticky' | 'random';
}

export type KeyRoute = HashedKey | UnhashedKey;

/** The IEEE polynomial, as in zlib. Unsigned. */
function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

/** 32 bits, signed. */
function fnv1a(bytes: Uint8Array): number {
  let hash = 0x811c9dc5 | 0;
  for (const byte of bytes) hash = Math.imul(hash ^ byte, 0x01000193);
  return hash;
}

export interface ClientRule {
  algorithm: string;
  hash(bytes: Uint8Array): number;
  sign: SignRule;
  hashesEmptyKey: boolean;
  withoutKey: UnhashedKey['kind'];
}

export const CLIENT_RULES: Record<Client, ClientRule> = {
  // BuiltInPartitioner.
  java: { algorithm: 'murmur2', hash: murmur2, sign: 'cleared', hashesEmptyKey: true, withoutKey: 'sticky' },
  // `consistent_random`, which takes an empty key for no key. It sticks for `sticky.partitioning.linger.ms`.
  librdkafka: { algorithm: 'CRC32', hash: crc32, sign: 'unsigned', hashesEmptyKey: false, withoutKey: 'sticky' },
  // NewHashPartitioner negates a negative remainder, which equals dividing the absolute value.
  sarama: { algorithm: 'FNV-1a', hash: fnv1a, sign: 'absolute', hashesEmptyKey: true, withoutKey: 'random' },
};

export function routeKey(client: Client, key: string | null, partitionCount: number): KeyRoute {
  const rule = CLIENT_RULES[client];
  if (key === null || (key === '' && !rule.hashesEmptyKey)) return { kind: rule.withoutKey };
  const hash = rule.hash(utf8(key));
  const dividend = rule.sign === 'cleared' ? hash & 0x7fffffff : Math.abs(hash);
  return { kind: 'hashed', hash, dividend, partition: dividend % partitionCount };
}
