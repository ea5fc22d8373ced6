import { readFileSync } from 'node:fs';
import { describeTopics, parseExperiment, Timeline } from '@offset-zero/sim';
import { expect, it } from 'vitest';

// The listings are what Kafka 4.4.0's `kafka-topics.sh --describe` printed for these topics and steps.
const EXPERIMENT = `
format: 1
brokers: 4
topics:
  fares: { replicas: [[3, 4], [3, 1], [4, 3]], min.insync.replicas: 2, retention.ms: 3600000 }
  trips: { replicas: [[1, 2, 4], [2, 3, 1], [4, 1, 2], [1, 2, 3]], min.insync.replicas: 2 }
  probe: { replicas: [[3, 1, 2, 4]] }
steps: [{ mark: healthy }, { wait: 1s }, { stop: 3 }, { stop: 4 }, { wait: 1s }, { mark: two-stopped }]
`;

it.each(['healthy', 'two-stopped'])('describeTopics prints what Kafka does: %s', (mark) => {
  const timeline = new Timeline(parseExperiment(EXPERIMENT));
  const printed = readFileSync(new URL(`listings/${mark}.txt`, import.meta.url), 'utf8');
  const view = timeline.viewAt(timeline.result.marks[mark].atMs);
  expect(`${describeTopics(view)}\n`).toBe(printed.replaceAll(/\tTopicId: \S+/g, ''));
});
