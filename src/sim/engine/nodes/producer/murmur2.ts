/** MurmurHash2 with the seed of Kafka's Java client (Utils.murmur2), as a signed 32-bit number. */
export function murmur2(bytes: Uint8Array): number {
  const multiplier = 0x5bd1e995;
  const at = (index: number): number => bytes[index] ?? 0;
  const tailStart = bytes.length & ~3;
  let hash = 0x9747b28c ^ bytes.length;
  for (let index = 0; index < tailStart; index += 4) {
    const word = Math.imul(
      at(index) | (at(index + 1) << 8) | (at(index + 2) << 16) | (at(index + 3) << 24),
      multiplier,
    );
    hash = Math.imul(hash, multiplier) ^ Math.imul(word ^ (word >>> 24), multiplier);
  }
  for (let index = tailStart; index < bytes.length; index++) hash ^= at(index) << (8 * (index - tailStart));
  if (tailStart < bytes.length) hash = Math.imul(hash, multiplier);
  hash = Math.imul(hash ^ (hash >>> 13), multiplier);
  return hash ^ (hash >>> 15);
}
