import { createHash } from 'node:crypto';

/** Seeded draws, the same on every machine. */
export class Dice {
  private draws = 0;

  constructor(private readonly seed: string) {}

  /** From 0 up to but not including 1. */
  fraction(): number {
    return (
      createHash('sha256')
        .update(`${this.seed} ${this.draws++}`)
        .digest()
        .readUInt32BE(0) /
      2 ** 32
    );
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  pick<Item>(items: readonly Item[]): Item {
    const item = items[Math.floor(this.fraction() * items.length)];
    if (item === undefined) throw new Error('Nothing to pick from');
    return item;
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const keyed = items.map((item) => ({ item, key: this.fraction() }));
    return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
  }
}
