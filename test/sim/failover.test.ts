import { firstDivergence, leaderlessAfter, readExperiment, Timeline } from '@offset-zero/sim';
import { describe, expect, it } from 'vitest';

const timelineOf = (...steps: object[]) =>
  new Timeline(
    readExperiment({
      format: 1,
      brokers: 3,
      topics: { orders: { replicas: [[1, 2, 3]] } },
      producers: { app: { acks: 1 } },
      consumers: { reader: { topic: 'orders', 'auto.offset.reset': 'earliest' } },
      steps,
    }),
  );
const send = (value: string) => ({ send: { by: 'app', to: 'orders', value } });
const wait = { wait: '15s' };

describe('a divergence', () => {
  it('gives the question, the answer and the cut of a leader that returns with as long a log as its successor', () => {
    const alone = [{ cut: [1, 2] }, { cut: [1, 3] }, send('stray'), { wait: '1s' }, { kill: 1 }, wait];
    const back = [{ heal: 'all' }, { start: 1 }, wait];
    const found = firstDivergence(timelineOf(send('shared'), wait, ...alone, send('fresh'), wait, ...back));
    expect(found).toMatchObject({ question: { offset: 2, epoch: 0 }, answer: { epoch: 0, endOffset: 1 }, cutAt: 1 });
    expect(found?.follower.bands).toEqual([{ epoch: 0, startOffset: 0, endOffset: 2 }]);
    expect(found?.leader.bands).toEqual([
      { epoch: 0, startOffset: 0, endOffset: 1 },
      { epoch: 1, startOffset: 1, endOffset: 2 },
    ]);
    expect(found?.mended.cells.map(({ value }) => value)).toEqual(['shared', 'fresh']);
  });

  it('is not what a power cut does to a log', () => {
    expect(firstDivergence(timelineOf(send('a'), wait, { 'power-off': 1 }, wait, { start: 1 }, wait))).toBeNull();
  });
});

describe('a leaderless store', () => {
  const missed = [send('old'), wait, { stop: 1 }, send('new'), wait, { start: 1 }, wait];
  const storeAfter = (preferred: number[], ...steps: object[]) => {
    const { nodes, lastRead } = leaderlessAfter(timelineOf(...steps).facts, [1, 2, 3], preferred);
    return { records: nodes.map(({ record }) => record), lastRead };
  };

  it('leaves a returned node stale until a read asks it', () => {
    expect(storeAfter([1, 2], ...missed)).toEqual({ records: [0, 1, 1], lastRead: null });
    expect(storeAfter([2, 3], ...missed, { poll: 'reader' })).toEqual({
      records: [0, 1, 1],
      lastRead: { asked: [2, 3], record: 1, repaired: [] },
    });
    expect(storeAfter([1, 2], ...missed, { poll: 'reader' })).toEqual({
      records: [1, 1, 1],
      lastRead: { asked: [1, 2], record: 1, repaired: [1] },
    });
  });

  it('neither writes nor reads without a majority', () => {
    expect(storeAfter([], send('old'), wait, { stop: [1, 2] }, send('new'), wait, { poll: 'reader' })).toEqual({
      records: [0, 0, 0],
      lastRead: null,
    });
  });
});
