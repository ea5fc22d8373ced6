import { draw } from '../../../src/sim/engine/kernel/random.ts';
import { firstDifference } from '../support/observe.ts';

export function* forkingKeepsThePast({ experiment, timeline, facts }) {
  const { atMs } = facts[draw(experiment.seed, 1, 0, facts.length)];
  const send = { type: 'send', by: 'safe', to: 't', key: 'k', value: 'forked' };
  const fork = timeline.fork(atMs + 1, send, { type: 'power-off', brokers: [1] });
  const past = (run) => ({ facts: run.facts.filter((fact) => fact.atMs <= atMs), view: run.viewAt(atMs) });
  const difference = atMs < timeline.endMs && firstDifference(past(timeline), past(fork));
  if (difference) yield `a fork after ${atMs} ms changed the past: ${difference}`;
}
