import { describe, expect, it } from 'vitest';
import { story } from './support/story.ts';

const READ_ONE = 'send one; poll: reader; commit: reader';

describe('offset expiry', () => {
  it('takes the commits of a group that has been empty for a week, and not sooner', () => {
    const run = story({}, `${READ_ONE}; close: reader; wait: 167h; mark: kept; wait: 23d`);
    expect(run.get('marks.kept.committed')).toEqual({ reader: { 't-0': 1 } });
    expect(run.get('committed')).toEqual({});
    const [{ idleMs, retentionMs }] = run.factsOf('offsets-expired');
    expect(retentionMs).toBe(7 * 86_400_000);
    expect(idleMs - retentionMs).toBeLessThan(600_000);
  });

  it('leaves those of an idle member, and counts from when it leaves', () => {
    const run = story({}, `${READ_ONE}; wait: 30d; crash: reader; wait: 6d; mark: kept; wait: 2d`);
    expect(run.get('marks.kept.committed')).toEqual({ reader: { 't-0': 1 } });
    expect(run.get('committed')).toEqual({});
  });

  it('sends the group back to auto.offset.reset', () => {
    const run = story({ topic: 'retention.ms: -1' }, `${READ_ONE}; close: reader; wait: 30d; poll: reader`);
    expect(run.get('consumers.reader.read')).toMatchObject([{ value: 'one' }, { value: 'one' }]);
  });
});
