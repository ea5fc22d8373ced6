import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  dropFirst,
  firstOf,
  insertAt,
  itemsOf,
  lastOf,
  leadingItems,
  remove,
} from '../../src/sim/engine/kernel/deque.ts';

it('behaves as a plain array does under any mix of changes', () => {
  const changes = fc.array(fc.tuple(fc.constantFrom('push', 'push', 'drop', 'insert', 'remove'), fc.nat(6)));
  fc.assert(
    fc.property(changes, (list) => {
      const deque = { front: [], back: [] };
      let array = [];
      for (const [item, [change, pick]] of list.entries()) {
        const index = Math.min(pick, array.length);
        if (change === 'push') {
          deque.back.push(item);
          array.push(item);
        } else if (change === 'drop') {
          dropFirst(deque);
          array.shift();
        } else if (change === 'insert') {
          insertAt(deque, index, item);
          array.splice(index, 0, item);
        } else {
          remove(deque, pick);
          array = array.filter((other) => other !== pick);
        }
        expect([itemsOf(deque), firstOf(deque), lastOf(deque)]).toEqual([array, array[0], array.at(-1)]);
        expect(leadingItems(deque, (other) => other !== array[index])).toEqual(array.slice(0, index));
      }
    }),
    { seed: 1, numRuns: 200 },
  );
});
