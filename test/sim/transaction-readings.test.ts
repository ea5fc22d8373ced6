import { readFileSync } from 'node:fs';
import { parseExperiment, receiptsOf, Timeline, transactionStage } from '@offset-zero/sim';
import { describe, expect, it } from 'vitest';

/** The run just before a mark, or at its end. */
function momentOf(name: string, mark?: string) {
  const timeline = new Timeline(parseExperiment(readFileSync(`content/experiments/transactions-${name}.yaml`, 'utf8')));
  const view = timeline.viewAt(mark ? timeline.result.marks[mark].atMs - 1 : timeline.endMs);
  const facts = timeline.facts.slice(0, view.factCount);
  return {
    stage: (producer: string) => transactionStage(facts, producer),
    receipts(reader: string) {
      const consumer = view.consumers.find((one) => one.name === reader);
      const [leader] = view.partitions.find(({ topic }) => topic === consumer.topic).replicas;
      return receiptsOf(view, facts, consumer, 0, leader).map(({ times, reason }) => reason ?? times);
    },
  };
}

describe('the stage of a transaction', () => {
  it('is still open for a zombie whose successor has committed', () => {
    const { stage } = momentOf('zombie', 'replaced');
    expect([stage('old'), stage('new')]).toEqual(['open', 'commit']);
  });

  it('follows a crash and the instance after it', () => {
    expect(momentOf('abandoned').stage('app')).toBe('crashed');
    expect(momentOf('worker', 'restarted').stage('app')).toBe('open');
  });
});

describe('what a consumer has got', () => {
  it('has only read_committed wait behind an open transaction', () => {
    const { receipts } = momentOf('open', 'held');
    expect(receipts('billing')).toEqual([1, 'waits', 'waits', 'waits']);
    expect(receipts('audit')).toEqual([1, 1, 1, 1]);
  });

  it('counts an input read twice, and an aborted output as skipped', () => {
    const { receipts } = momentOf('worker');
    expect(receipts('worker')).toEqual([2]);
    expect(receipts('billing')).toEqual(['skipped', 1]);
  });
});
