import { Crew, checkSetup, createHelp, finish, searchFaults } from '@offset-zero/sim';
import { expect, test } from 'vitest';
import { experiment } from './support.ts';

const pair = experiment(`
brokers: 3
topics: { t: { replicas: [[2, 1]], min.insync.replicas: 2 }, u: { replicas: [[3, 1]] } }
producers: { p: { enable.idempotence: false } }
`);
const scope = { faults: 2, kinds: ['drop-response', 'kill', 'cut', 'power-off'] };

/** Answers after it has been asked so many times, with copies, as a thread would. */
function helper(patience) {
  const help = createHelp();
  const errands = [];
  let asked = 0;
  const self = {
    done: 0,
    send: (errand) => errands.push(structuredClone(errand)),
    receive() {
      if (errands.length === 0 || ++asked % patience !== 0) return undefined;
      self.done++;
      return structuredClone(help(errands.shift()));
    },
  };
  return self;
}

const alone = finish(searchFaults(pair, scope));

test.each([[[1]], [[2, 3, 7]], [[2, 40]]])('helpers with delays of %j leave the report as it is', (delays) => {
  const helpers = delays.map(helper);
  expect(alone.findings.length).toBeGreaterThan(1);
  expect(finish(searchFaults(pair, scope, { crew: new Crew(helpers) }))).toEqual(alone);
  expect(helpers[0].done).toBeGreaterThan(5);
});

test('a helper that never answers holds nothing up', () => {
  const crew = new Crew([{ send() {}, receive() {} }]);
  expect(finish(searchFaults(pair, scope, { crew }))).toEqual(alone);
});

test('a crew serves a check and its fixes after a search that was dropped', () => {
  const crew = new Crew([helper(2), helper(3)]);
  const dropped = searchFaults(pair, scope, { crew });
  for (let step = 0; step < 40; step++) dropped.next();
  const check = (options) => finish(checkSetup({ experiment: pair }, { ...scope, faults: 1 }, options));
  expect(check({ crew })).toEqual(check({}));
});
