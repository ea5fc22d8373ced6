import { expect, it } from 'vitest';
import { FIRST_FORM, readForm } from '../../src/widgets/sizing/form.ts';

it.each([
  ['ru', '30 000', 30_000],
  ['ru', '0,5', 0.5],
  ['ru', '1,5 тыс.', 1500],
  ['ru', '2 млн', 2_000_000],
  ['ru', '10к', 10_000],
  ['ko', '30,000', 30_000],
  ['ko', '１.５만', 15_000],
  ['ko', '10K', 10_000],
] as const)('reads the %s rate "%s"', (lang, text, rate) => {
  expect(readForm(lang, { ...FIRST_FORM, rate: { text } }).workload.recordsPerSecond).toBe(rate);
});

it.each([
  ['rate', '30,000', 'ambiguous'],
  ['rate', '1만 5천', 'notANumber'],
  ['rate', '500 млн', 'tooLarge'],
  ['consumerRate', '0', 'tooSmall'],
  ['size', '1k', 'notANumber'],
  ['retention', '', 'empty'],
  ['copies', '2,5', 'notWhole'],
] as const)('refuses %s "%s", and gives no answer', (name, text, reason) => {
  expect(readForm('ru', { ...FIRST_FORM, [name]: { text } })).toEqual({ workload: null, refusals: { [name]: reason } });
});

it('applies the chosen units', () => {
  const { workload } = readForm('ko', { ...FIRST_FORM, retention: { text: '1.5', unit: 'hours' } });
  expect(workload).toMatchObject({ recordBytes: 1024, retentionMs: 5_400_000 });
});
