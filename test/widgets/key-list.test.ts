import { describe, expect, it } from 'vitest';
import { MOST_CHARACTERS, MOST_KEYS, readKeyList } from '../../src/widgets/keys/key-list.ts';

describe('a pasted list of keys', () => {
  it.each(['a\nб\n한', '\uFEFFa\r\nб\r\n한\r\n', 'a\rб\r한\r\r'])('is the same however it was saved: %j', (text) => {
    expect(readKeyList(text)).toEqual({ refusal: null, keys: ['a', 'б', '한'], blankLines: 0, padded: 0 });
  });

  it('keeps spaces, commas and Unicode forms, and reports what may surprise', () => {
    const keys = ['a ', ' ', 'a,b', '한'.normalize('NFD')];
    expect(readKeyList(`\n${keys.join('\n')}`)).toEqual({ refusal: null, keys, blankLines: 1, padded: 2 });
  });

  it('may be empty', () => {
    expect(readKeyList('\uFEFF\r\n')).toMatchObject({ keys: [], blankLines: 0 });
  });

  it('is refused only past its limits', () => {
    expect(readKeyList('k\r\n'.repeat(MOST_KEYS)).refusal).toBeNull();
    expect(readKeyList('k\n'.repeat(MOST_KEYS + 1)).refusal).toBe('too-many-keys');
    expect(readKeyList('k'.repeat(MOST_CHARACTERS + 1)).refusal).toBe('too-many-characters');
  });
});
