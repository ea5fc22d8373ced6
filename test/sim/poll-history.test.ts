import { readFileSync } from 'node:fs';
import { parseExperiment, pollHistory, Timeline } from '@offset-zero/sim';
import { describe, expect, it } from 'vitest';

const runOf = (name: string, params = {}): Timeline =>
  new Timeline(parseExperiment(readFileSync(`content/experiments/${name}.yaml`, 'utf8'), params));

describe('the history of a poll loop', () => {
  it('has a slow member evicted exactly at its limit, working on, and waiting to return', () => {
    const ant = pollHistory(runOf('poll-loop-slow')).get('ant');
    const [first] = ant.absences;
    const phases = ant.phases.filter(({ fromMs }) => fromMs >= first.fromMs);
    expect(phases.slice(0, 3).map(({ state, fromMs }) => [state, fromMs - first.fromMs])).toEqual([
      ['busy', 0],
      ['evicted', 9000],
      ['waiting', 12_000],
    ]);
    expect(first.toMs - first.fromMs).toBe(11_999);
  });

  it('counts a record as repeated whichever member had it first', () => {
    const histories = pollHistory(runOf('poll-loop-slow'));
    const repeats = (name: string): boolean[] => histories.get(name).reads.map(({ isRepeat }) => isRepeat);
    expect(repeats('ant')).toEqual([false, false, false, false, true, true, true, true]);
    expect(repeats('bee')).toEqual([true, true, true, true, true]);
  });

  it('starts the clock again at every poll', () => {
    const { absences, phases } = pollHistory(runOf('poll-loop-slow', { batch: 2 })).get('ant');
    expect(absences.map(({ fromMs, toMs }) => toMs - fromMs)).toEqual([5999, 5999]);
    expect(phases.map(({ state }) => state)).not.toContain('evicted');
  });

  it('never makes a short absence look long in a long run', () => {
    const { absences } = pollHistory(runOf('poll-loop-slow', { batch: 1, length: '1h' })).get('ant');
    expect(absences.length).toBeGreaterThan(0);
    expect(Math.max(...absences.map(({ fromMs, toMs }) => toMs - fromMs))).toBeLessThan(3000);
  });
});
