/** Draws are pure functions of (seed, actor, counter), so that one added action reshuffles nothing else. */

function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return (bits ^ (bits >>> 15)) >>> 0;
}

export function actorOf(name: string): number {
  let actor = name.length;
  for (let index = 0; index < name.length; index++) actor = scramble(actor + name.charCodeAt(index));
  return actor;
}

/** A whole number from 0 up to, and not including, `bound`. */
export function draw(seed: number, actor: number, counter: number, bound: number): number {
  const bits = scramble(scramble(scramble(seed + 0x9e3779b9) ^ actor) + counter);
  return Math.floor((bits / 2 ** 32) * bound);
}
