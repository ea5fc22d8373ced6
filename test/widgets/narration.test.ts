import { parseExperiment, Timeline } from '@offset-zero/sim';
import { expect, test } from 'vitest';
import { LANGUAGES } from '../../src/i18n/language.ts';
import { factSentence } from '../../src/widgets/narration/sentence.ts';
import { storyOf } from '../../src/widgets/player/story.ts';

const SEND = 'send: { by: app, to: orders, value: paid }';

function runOf(steps: string, replicas = '1, 2, 3', more = ''): Timeline {
  return new Timeline(
    parseExperiment(`
format: 1
brokers: 3
topics: { orders: { replicas: [[${replicas}]] } }
producers: { app: { acks: 1 } }
steps: [${steps}]
${more}`),
  );
}

function told(run: Timeline, type: string, lang: 'ko' | 'ru' = 'ru'): string {
  const facts = run.facts.filter((fact) => fact.type === type);
  expect(facts).not.toEqual([]);
  return facts.map((fact) => factSentence(lang, fact, run)).join('\n');
}

test.each([
  ['power-off', /сам.*питани/, /전원/],
  ['wipe', /сам.*диск/, /디스크/],
])('a leader that lost a record to a %s is not said never to have had it', (fault, ru, ko) => {
  const run = runOf(`${SEND}, wait: 1s, stop: 3, stop: 2, wait: 3s, ${fault}: 1, wait: 12s, start: 1, wait: 15s`);
  expect(run.facts.find(({ type }) => type === 'record-lost')).toMatchObject({
    reason: 'not-on-new-leader',
    leader: 1,
  });
  expect(told(run, 'record-lost')).toMatch(ru);
  expect(told(run, 'record-lost', 'ko')).toMatch(ko);
});

test('a leader that never had the record is not said to have lost it', () => {
  const run = runOf(`cut: [1, 2], cut: [1, 3], ${SEND}, wait: 1s, power-off: 1, wait: 15s`);
  expect(told(run, 'record-lost')).not.toMatch(/сам|питани/);
});

test('a dead broker that the controller elects is not called alive', () => {
  const run = runOf('kill: 1, wait: 5s, kill: 2, wait: 6s');
  expect(run.facts.find(({ type }) => type === 'leader-elected')).toMatchObject({ leader: 2 });
  expect(told(run, 'leader-elected')).toContain('считает живыми');
  expect(told(run, 'leader-elected', 'ko')).toContain('살아 있다고 보는');
});

test('a mended link is not said to connect a broker that is dead or still isolated', () => {
  const run = runOf('isolate: 1, cut: [1, 2], heal: [1, 2], kill: 1, heal: all');
  expect(told(run, 'link-healed')).not.toContain('Связь');
  expect(told(run, 'broker-reconnected')).not.toContain('на связи');
  expect(told(run, 'broker-reconnected', 'ko')).not.toContain('연결됩니다');
});

test('an offline partition is not said to refuse writes that its deposed leader still takes', () => {
  const run = runOf(`${SEND}, stop: 2, stop: 3, wait: 3s, isolate: 1, wait: 12s, ${SEND}, wait: 1s`);
  expect(run.result.ledger.map(({ result }) => result)).toEqual(['acked', 'acked']);
  expect(told(run, 'partition-offline')).not.toContain('писать');
  expect(told(run, 'partition-offline', 'ko')).not.toContain('쓸 수도');
});

test('a change of the ISR names those who left as well as those who came', () => {
  const run = runOf('wait: 1s');
  const swap = {
    ...run.facts[0],
    type: 'isr-changed',
    partition: 'orders-0',
    isr: [2],
    added: [2],
    removed: [3],
    minIsr: 1,
  };
  for (const lang of LANGUAGES) expect(factSentence(lang, swap, run)).toContain('3');
});

test('the story of a single copy has no leader or controller in it', () => {
  const run = runOf(
    `${SEND}, wait: 1s, kill: 1, wait: 12s, ${SEND}, wait: 2s, start: 1, wait: 9s, stop: 1, wait: 3s`,
    '1',
  );
  const story = LANGUAGES.flatMap((lang) => storyOf(run, false).map((fact) => factSentence(lang, fact, run)));
  expect(story.filter((line) => /лидер|контроллер|ISR|리더|컨트롤러/i.test(line))).toEqual([]);
});
