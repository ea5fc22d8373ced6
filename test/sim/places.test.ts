import { type ExperimentError, parseExperiment } from '@offset-zero/sim';
import { expect, test } from 'vitest';

const TEXT = `format: 1
params: { acks: 1 }
brokers: [{ id: 1, rack: "a" }, { id: 2, rack: 'b' }]
topics:
  orders: { replicas: [[1, 2], [2, 1]] }
  audit:
    replicas: [[1]]
    cleanup.policy: "compact"
producers:
  app: &usual { acks: $acks, linger.ms: 5 }
  other: { <<: *usual }
steps:
  - send: { by: app, to: orders, key: "k", value: 'one' }
  - wait: "2s"
  - send: { by: app, to: orders, key: "k", value: 'two' }
  - kill: [1, 2]
`;

function linesOf(text: string): (number | undefined)[] {
  try {
    parseExperiment(text);
    return [];
  } catch (error) {
    return [...new Set((error as ExperimentError).problems.map(({ line }) => line))];
  }
}

test('whichever quote or bracket is left out, the mistake is on its line', () => {
  expect(linesOf(TEXT)).toEqual([]);
  const wrong = [...TEXT.matchAll(/["'](?=[,\s])|[\]}]/g)].flatMap(({ index }) => {
    const text = TEXT.slice(0, index) + TEXT.slice(index + 1);
    const line = TEXT.slice(0, index).split('\n').length;
    return String(linesOf(text)) === String(line) ? [] : `${text.split('\n')[line - 1]}: ${linesOf(text)}`;
  });
  expect(wrong).toEqual([]);
});

test.each([
  ['a value that a param gives', 'acks: 1 }', 'acks: 2 }', 2],
  ['a value that is merged in', 'linger.ms: 5', 'linger.ms: soon', 10],
  ['an alias with no anchor', '*usual', '*unusual', 11],
  ['a missing comma', 'to: orders, key: "k", value: \'two', 'to: orders key: "k", value: \'two', 15],
  ['a bad indent', '    cleanup', '   cleanup', 8],
  ['a missing colon', '  audit:', '  audit', 6],
  ['a tab', '  - wait', '\t- wait', 14],
])('%s is placed where it is written', (_, right, wrong, line) => {
  expect(linesOf(TEXT.replace(right, wrong))).toEqual([line]);
});

test('a text of several lines is not blamed for a later mistake', () => {
  expect(linesOf(`${TEXT.replace("'one'", "'one\n      more'")}  - wait: 1s: 2s\n`)).toEqual([18]);
});
