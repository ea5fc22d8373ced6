import { expect, test } from 'vitest';
import { kitMessages } from '../../src/i18n/kit/index.ts';
import { tally } from '../../src/i18n/kit/tally.ts';

test('in Russian, no participle before a count agrees with one record', () => {
  const { fates, byGroups } = kitMessages.ru;
  expect(tally(fates['read-twice'], 500)).toBe('прочитано снова: 500');
  expect(tally(fates.withheld, 2)).toBe('скрыто от read_committed: 2');
  expect(tally(fates.abandoned, 1)).toBe('продюсер упал: 1');
  expect(tally(byGroups('skipped', ['billing']), 3)).toBe('пропущено группой billing: 3');
  for (const fate of Object.values(fates)) expect(tally(fate, 5)).not.toMatch(/[нт]а[ :]/);
});
