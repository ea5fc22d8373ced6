import { parseExperiment, runExperiment, Timeline } from '@offset-zero/sim';
import { describe, expect, it } from 'vitest';

const file = (steps: string, more = '') =>
  parseExperiment(`
format: 1
brokers: 2
topics: { t: { replicas: [[1, 2]] }, ${more} }
producers: { app: { transactional.id: pay }, plain: {} }
consumers: { strict: { topic: t, auto.offset.reset: earliest, isolation.level: read_committed } }
steps: [${steps}]`);

const send = (by: string, value: string) => `{ send: { by: ${by}, to: t, value: ${value}, flush: true } }`;
const OPEN = `{ begin-transaction: app }, ${send('app', 'inside')}`;

describe('transactions', () => {
  it('shows open, withheld and aborted records, the marker and the last stable offset', () => {
    const timeline = new Timeline(
      file(
        `${OPEN}, ${send('plain', 'after')}, { mark: open }, { wait: 1s }, { abort-transaction: app }, { poll: strict }`,
      ),
    );
    const { marks, ledger } = timeline.result;
    expect(marks.open.ledger.map(({ fate }) => fate)).toEqual(['open', 'withheld']);
    expect(ledger.map(({ fate }) => fate)).toEqual(['aborted', 'read']);
    const before = timeline.viewAt(marks.open.atMs);
    expect(before.transactions[0].state).toMatchObject({ status: 'ongoing', partitions: ['t-0'] });
    expect(before.partitions[0].replicas[0]).toMatchObject({ lastStableOffset: 0, highWatermark: 2, markers: [] });
    expect(timeline.viewAt(timeline.endMs).partitions[0].replicas[1]).toMatchObject({
      lastStableOffset: 3,
      cells: [{ transaction: { id: 'pay', state: 'aborted' } }, { value: 'after' }],
      markers: [{ offset: 2, result: 'abort' }],
    });
  });

  it('calls a committed record lost once a later abort marker hides it', () => {
    const unmarked = `{ stop: 2 }, ${OPEN}, { stop: 1 }, { commit-transaction: app }, { start: [1, 2] }, { wait: 15s }`;
    const { marks, ledger, facts, consumers } = runExperiment(
      file(
        `${unmarked}, { mark: hanging }, ${OPEN}, { abort-transaction: app }, { wait: 1s }, { mark: hidden }, { stop: 1 }, { poll: strict }`,
      ),
    );
    expect(marks.hanging.ledger[0].fate).toBe('withheld');
    expect(marks.hidden.ledger.map(({ fate }) => fate)).toEqual(['lost', 'aborted']);
    expect(ledger.map(({ fate }) => fate)).toEqual(['lost', 'aborted']);
    expect(consumers.strict.read).toEqual([]);
    expect(facts.filter(({ type }) => type === 'record-lost')).toMatchObject([
      { records: [0], reason: 'hidden-by-abort' },
    ]);
  });

  it('reopens a transaction whose marker a power cut took', () => {
    const run = runExperiment(
      file(
        `{ stop: 2 }, ${OPEN}, { wait: 40s }, { commit-transaction: app }, { power-off: 1 }, { start: 1 }, { wait: 1d }`,
      ),
    );
    expect(run.partitions['t-0']).toMatchObject({ highWatermark: 1, lastStableOffset: 0 });
    expect(run.ledger[0].fate).toBe('withheld');
  });

  it('finishes a commit after a week under the minimum ISR, in few events and as stepping would', () => {
    const steps = (wait: string) =>
      `${OPEN}, { alter: { topic: t, min.insync.replicas: 2 } }, { stop: 2 }, { commit-transaction: app }, { wait: ${wait} }, { start: 2 }, { wait: 15s }`;
    for (const more of ['', '__transaction_state: { replicas: [[1]] }']) {
      const run = runExperiment(file(steps('7d'), more), { maxEvents: 10_000 });
      expect(run.partitions['t-0']).toMatchObject({ highWatermark: 2, lastStableOffset: 2 });
      const short = file(steps('10m'), more);
      expect(runExperiment(short, { stepIdleTime: true }).facts).toEqual(runExperiment(short).facts);
    }
  });

  it('forgets an id that has been idle for a week', () => {
    const run = runExperiment(file(`${OPEN}, { commit-transaction: app }, { wait: 8d }, ${OPEN}`));
    expect(run.sends.map(({ error }) => error)).toEqual([null, 'InvalidPidMappingException']);
  });

  it('gives the next instance of an idempotent producer a new id', () => {
    const timeline = new Timeline(
      file(`${send('plain', 'same')}, { crash-producer: plain }, ${send('plain', 'same')}`),
    );
    const [first, second] = timeline.viewAt(timeline.endMs).partitions[0].replicas[0].segments[0].batches;
    expect(second.sequencing?.first).toBe(0);
    expect(second.sequencing?.producerId).not.toBe(first.sequencing?.producerId);
  });

  it('refuses a transactional producer that is not idempotent', () => {
    const text = '{ format: 1, brokers: 1, topics: { t: {} }, producers: { app: { transactional.id: a, acks: 1 } } }';
    expect(() => parseExperiment(text)).toThrow('producers.app.transactional.id: conflict');
  });
});
