import type { Shelf } from '@offset-zero/sim';
import { expect, test } from 'vitest';
import { shelfCache } from '../../src/disk/shelf-cache.ts';

test('a result is kept until a file that it read changes', () => {
  const texts: Record<string, string> = { read: 'one', other: 'one' };
  const shelf: Shelf = { names: () => Object.keys(texts), find: (name) => ({ name, text: texts[name] ?? '' }) };
  const cached = shelfCache<{ text?: string | undefined }>();
  const load = (): object => cached('key', (watch) => ({ text: watch(shelf).find('read')?.text }));
  const first = load();
  texts.other = 'two';
  expect(load()).toBe(first);
  texts.read = 'two';
  expect(load()).toEqual({ text: 'two' });
});
