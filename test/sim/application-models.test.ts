import { readFileSync } from 'node:fs';
import { ordersAfter, parseExperiment, paymentsAfter, runExperiment, statusesAfter } from '@offset-zero/sim';
import { expect, it } from 'vitest';

const runOf = (name: string, params = {}) =>
  runExperiment(parseExperiment(readFileSync(`content/experiments/delivery-${name}.yaml`, 'utf8'), params));

it.each([
  ['plain', [2, 2, 1]],
  ['memory', [2, 1, 1]],
  ['by-offset', [1, 2, 1]],
  ['by-key', [1, 1, 0]],
  ['by-id', [1, 1, 1]],
] as const)('%s charges a reread, a resent and a second payment %j times', (handler, charges) => {
  expect(paymentsAfter(runOf('repeats'), handler).map((payment) => payment.charges)).toEqual(charges);
});

it.each([
  ['note-first', 'missed'],
  ['call-first', 'repeated'],
  ['idempotency-key', 'once'],
] as const)('a crash between the two actions of %s leaves the payment %s', (handler, state) => {
  const payments = paymentsAfter(runOf('crash', { last: { wait: '1ms' } }), handler);
  expect(payments.map((payment) => payment.state)).toEqual(['once', state, 'waiting', 'waiting']);
});

it('no guard brings back a payment that was committed before its work', () => {
  expect(paymentsAfter(runOf('crash', { last: { commit: 'billing' } }), 'by-id')[1].state).toBe('missed');
});

it('an event that went round a retry topic is written once, and late', () => {
  expect(statusesAfter(runOf('retry'))).toEqual([
    { key: 'A', written: ['new', 'refund', 'paid'], isStale: true },
    { key: 'B', written: ['new', 'paid'], isStale: false },
  ]);
});

it('a dual write loses an event or invents one, and an outbox repeats it', () => {
  const send = { send: { by: 'shop', to: 'orders', key: 'A', value: 'o1' } };
  const outbox = { first: { mark: 'outbox-o1' }, second: send, restarted: send, finally: { mark: 'relayed-o1' } };
  const states = [{}, { first: send }, outbox].map((params) => ordersAfter(runOf('dual-write', params))[0].state);
  expect(states).toEqual(['unannounced', 'phantom', 'repeated']);
});
