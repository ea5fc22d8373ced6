import { exchangeAfter, Timeline } from '@offset-zero/sim';
import { expect, test } from 'vitest';
import { loadExperiment } from '../../src/disk/course-files.ts';

function linesAfter(name, mark) {
  const timeline = new Timeline(loadExperiment(`content/experiments/${name}.yaml`));
  return exchangeAfter(timeline, timeline.result.marks[mark].atMs);
}

const labelOf = (line) => line.message?.kind ?? line.fact?.type ?? `held ${line.from} ${line.offset}`;

test('an exchange opens with the held fetches, and the watermark moves after both followers fetch again', () => {
  expect(linesAfter('replication-fetch', 'ready').slice(0, 14).map(labelOf)).toEqual([
    ...['held broker:2 0', 'held broker:3 0', 'held consumer:billing 0'],
    ...['produce', 'appended', 'fetch-response', 'fetch-response'],
    ...['replicated', 'fetch', 'replicated', 'fetch'],
    ...['watermark-advanced', 'ack', 'consume-response'],
  ]);
});

test('a stopped follower holds no fetch and is sent nothing until it asks', () => {
  const lines = linesAfter('replication-catch-up', 'away');
  expect(lines.filter(({ kind }) => kind === 'held')).toEqual([]);
  const first = lines.find(({ message }) => [message?.from, message?.to].includes('broker:2'));
  expect(first).toMatchObject({ message: { kind: 'fetch', from: 'broker:2', offset: 1 } });
});
