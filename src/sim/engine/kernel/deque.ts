/**
 * A queue in plain data whose ends are cheap at any length: `shift` on a long array moves every item.
 * `front` is in reverse, so the first item is its last.
 */
export interface Deque<Item> {
  front: Item[];
  back: Item[];
}

export function firstOf<Item>({ front, back }: Deque<Item>): Item | undefined {
  return front.length > 0 ? front[front.length - 1] : back[0];
}

export function lastOf<Item>({ front, back }: Deque<Item>): Item | undefined {
  return back.length > 0 ? back[back.length - 1] : front[0];
}

export function itemsOf<Item>({ front, back }: Deque<Item>): Item[] {
  return [...front].reverse().concat(back);
}

/** The items before the first that fails the test. */
export function leadingItems<Item>({ front, back }: Deque<Item>, passes: (item: Item) => boolean): Item[] {
  const items: Item[] = [];
  for (let place = 0; place < front.length + back.length; place++) {
    const item = (place < front.length ? front[front.length - 1 - place] : back[place - front.length]) as Item;
    if (!passes(item)) break;
    items.push(item);
  }
  return items;
}

/** Every item, in a list that has the first last. Changing the list changes the queue. */
function reversedItems<Item>(deque: Deque<Item>): Item[] {
  if (deque.back.length > 0) deque.front = deque.back.splice(0).reverse().concat(deque.front);
  return deque.front;
}

export function dropFirst<Item>(deque: Deque<Item>): void {
  if (deque.front.length > 0) deque.front.pop();
  else (deque.back.length > 1 ? reversedItems(deque) : deque.back).pop();
}

export function insertAt<Item>(deque: Deque<Item>, index: number, item: Item): void {
  const items = index <= deque.front.length ? deque.front : reversedItems(deque);
  items.splice(items.length - index, 0, item);
}

/** Quick for an item near the front. */
export function remove<Item>(deque: Deque<Item>, item: Item): void {
  let index = deque.front.lastIndexOf(item);
  if (index < 0 && deque.back.includes(item)) index = reversedItems(deque).lastIndexOf(item);
  if (index >= 0) deque.front.splice(index, 1);
}
