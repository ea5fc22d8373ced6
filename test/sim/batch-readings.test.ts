import { batchLives, parseExperiment, sizeChecks, Timeline } from '@offset-zero/sim';
import { describe, expect, test } from 'vitest';
import { loadExperiment } from '../../src/disk/course-files.ts';

const lesson = (name: string): Timeline => new Timeline(loadExperiment(`content/experiments/${name}.yaml`));
const run = (producer: string, topic: string, steps: string): Timeline =>
  new Timeline(
    parseExperiment(`{ format: 1, brokers: 1, topics: { t: { ${topic} } }, producers: { p: { ${producer} } },
      steps: [${steps}, { wait: 2s }] }`),
  );
const livesAt = (timeline: Timeline, atMs: number) =>
  batchLives(timeline.facts, timeline.viewAt(atMs)).map(({ records, createdAtMs, sentAtMs }) => [
    records.length,
    createdAtMs,
    sentAtMs,
  ]);

describe("a producer's batches", () => {
  test('leave when full, while the last one lingers', () => {
    const timeline = lesson('batches-full');
    expect(livesAt(timeline, 300)).toEqual([[2, 0, null]]);
    expect(livesAt(timeline, 3000)).toEqual([
      [3, 0, 600],
      [3, 600, 1200],
      [1, 1200, null],
    ]);
    expect(livesAt(timeline, timeline.endMs).at(-1)).toEqual([1, 1200, 6200]);
  });

  test('are listed once, though one waits for a retry', () => {
    const timeline = run('', '', '{ drop-response: p }, { send: { by: p, to: t, value: a } }');
    const failed = timeline.facts.find(({ type }) => type === 'attempt-failed');
    expect(livesAt(timeline, failed.atMs)).toEqual([[1, 0, 5]]);
    expect(livesAt(timeline, timeline.endMs)).toEqual([[1, 0, 5]]);
  });

  test('hold their whole capacity of the buffer while a send is blocked', () => {
    const timeline = lesson('batches-buffer');
    const { atMs } = timeline.facts.find(({ type }) => type === 'buffer-full');
    expect(timeline.viewAt(atMs).producers[0]).toMatchObject({ bufferedBytes: 3 * 16384, blocked: 6 });
    expect(timeline.viewAt(timeline.endMs).producers[0]).toMatchObject({ bufferedBytes: 0, blocked: null });
  });
});

describe('the size limits', () => {
  const send = '{ send: { by: p, to: t, value: a, size: 2000000 } }';
  const raised = 'max.request.size: 5000000';

  test.each([
    ['', '', 'max.request.size', 'RecordTooLargeException'],
    [`${raised}, buffer.memory: 1000000`, '', 'buffer.memory', 'RecordTooLargeException'],
    [raised, '', 'max.message.bytes', 'RecordTooLargeException'],
    [raised, 'max.message.bytes: 5000000, segment.bytes: 1048576', 'segment.bytes', 'RecordBatchTooLargeException'],
    [raised, 'max.message.bytes: 5000000', undefined, null],
  ])('with {%s} and {%s}, refuse at %s', (producer, topic, name, error) => {
    const timeline = run(producer, topic, send);
    const { limits, entry, bytes } = sizeChecks(timeline, timeline.viewAt(timeline.endMs));
    expect([limits.find(({ verdict }) => verdict === 'refused')?.name, entry.error]).toEqual([name, error]);
    expect(bytes).toBeGreaterThan(2_000_000);
  });

  test("leave the broker's open until it has the record", () => {
    const timeline = run(raised, '', send);
    const { limits } = sizeChecks(timeline, timeline.viewAt(0));
    expect(limits.map(({ verdict }) => verdict)).toEqual(['passed', 'passed', null, null]);
  });
});
