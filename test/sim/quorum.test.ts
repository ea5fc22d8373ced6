import { parseExperiment, queryValue, Timeline, writeExperiment } from '@offset-zero/sim';
import { expect, test } from 'vitest';
import { actionLines } from '../../src/i18n/setup/lines.ts';
import { fileOf } from './support/story.ts';

const fileWith = (controllers: string, steps: string) => `controllers: ${controllers}\n${fileOf({}, steps)}`;

function run(steps: string, controllers = '[11, 12, 13]', options = {}) {
  const timeline = new Timeline(parseExperiment(fileWith(controllers, steps)), options);
  return {
    timeline,
    get: (query) => queryValue(timeline.result, query),
    factsOf: (type) => timeline.facts.filter((fact) => fact.type === type),
    quorum: timeline.viewAt(timeline.endMs).quorum,
  };
}

test('a dead active controller is replaced after the fetch timeout, and one that stops at once', () => {
  const [killed] = run('kill: active-controller; wait: 10s').factsOf('controller-activated');
  expect(killed.atMs).toBeGreaterThan(1500);
  expect(killed.atMs).toBeLessThan(4500);
  expect(run('stop: active-controller; wait: 10s').factsOf('controller-activated')[0].atMs).toBeLessThan(100);
});

test('a voter that is cut from the leader raises no epoch', () => {
  const { quorum, factsOf } = run('cut: [11, 12]; wait: 1m; heal: all; wait: 5s');
  expect(factsOf('pre-vote-failed')).toMatchObject([{ controller: 12, granted: 1, needed: 2 }]);
  expect(quorum).toMatchObject({ active: 11, epoch: 1, voters: [{}, { role: 'follower' }, { role: 'follower' }] });
});

test('a leader without its majority resigns, and its uncommitted decision reaches nobody and is cut', () => {
  const { timeline, get, factsOf } = run('isolate: [12, 13]; alter: { topic: t, min.insync.replicas: 3 }');
  expect(factsOf('controller-resigned')[0]).toMatchObject({ controller: 11, reason: 'no-majority' });
  expect(get('facts[type=admin-timed-out].count')).toBe(1);
  const stalled = timeline.viewAt(30_000);
  expect(stalled.quorum.voters[0].logEndOffset).toBe(stalled.quorum.committedOffset + 1);
  expect(stalled.partitions[0].minIsr).toBe(1);

  const cut = run(
    'isolate: [12, 13]; alter: { topic: t, min.insync.replicas: 3 }; isolate: 11; heal: 12; heal: 13; wait: 5s; heal: 11; wait: 5s',
  );
  expect(cut.factsOf('metadata-truncated')).toMatchObject([{ controller: 11 }]);
  expect(cut.timeline.viewAt(cut.timeline.endMs).partitions[0].minIsr).toBe(1);
});

test('a dead leader that the metadata still names leaves its records unavailable, not lost', () => {
  const { get } = run('send one, flush: true; kill: [11, 12]; wipe: 1; wait: 1m; mark: stuck; start: 11; wait: 20s');
  expect(get('marks.stuck.partitions.t-0.leader')).toBe(1);
  expect(get('marks.stuck.ledger.fate')).toEqual(['unavailable']);
  expect(get('ledger.fate')).toEqual(['committed']);
});

test('brokers that are cut from every controller go on taking writes by what they last heard', () => {
  const { get } = run('cut: [1, 11]; cut: [2, 11]; cut: [3, 11]; wait: 6m; send one; wait: 1s');
  expect(get('facts[type=broker-fenced].count')).toBe(3);
  expect(get('sends.result')).toEqual(['acked']);
});

test('without a quorum a broker takes five minutes to stop, and can’t start again', () => {
  const { factsOf } = run('kill: [12, 13]; wait: 5s; stop: 1; start: 1');
  expect(factsOf('shutdown-timed-out')[0].atMs).toBeCloseTo(305_000, -2);
  expect(factsOf('broker-down').map(({ how }) => how)).toEqual(['stop', 'registration-timeout']);
});

test('nodes with both roles can all stop together and start together', () => {
  const { get, timeline } = run('send one, flush: true; stop: [1, 2, 3]; start: [1, 2, 3]; wait: 5s', '[1, 2, 3]');
  expect(timeline.endMs).toBeLessThan(20_000);
  expect(get('partitions.t-0.isr')).toEqual([1, 2, 3]);
});

test.each(['wait: 1s', 'kill: 11', 'kill: [11, 12]', 'isolate: 11', 'cut: [11, 12]', 'kill: [11, 12, 13, 1]'])(
  'a week after %s takes few events',
  (fault) => {
    expect(run(`${fault}; wait: 7d`, undefined, { maxEvents: 1000 }).timeline.endMs).toBeGreaterThan(6e8);
  },
);

test('a rack has its controllers, and a file keeps them', () => {
  const text = fileWith('[{ id: 11, rack: a }, 12, 1]', 'kill: { rack: a }; cut: [active-controller, 2]');
  const experiment = parseExperiment(text);
  expect(experiment.steps[0]).toEqual({ type: 'kill', brokers: [11] });
  expect(parseExperiment(writeExperiment(experiment))).toEqual(experiment);
  const actions = experiment.steps.map((step) => ({ atMs: 0, step }));
  const lines = actionLines('ru', experiment, actions).map(({ text: spans }) =>
    spans.map((span) => span.text).join(''),
  );
  expect(lines).toEqual(['Контроллер 11 падает', 'Активный контроллер и брокер 2 теряют связь друг с другом']);
});

test.each([
  [fileOf({}, 'kill: active-controller'), { conflict: 'needs-controllers' }],
  [fileWith('[11]', 'start: active-controller'), { conflict: 'active-controller-runs' }],
  [fileWith('3', 'wait: 1s'), { expected: 'controllers' }],
  [fileWith('[11, 11]', 'wait: 1s'), { code: 'repeated' }],
  [fileWith('[11]', 'reassign: { topic: t, replicas: [11] }'), { code: 'unknown-name' }],
  [fileWith('[11]', 'wipe: 11; start: 11; wait: 5s'), { conflict: 'metadata-lost' }],
])('what can’t be run is refused by name (%#)', (text, problem) => {
  expect(() => new Timeline(parseExperiment(text))).toThrow(
    expect.objectContaining({ problems: [expect.objectContaining(problem)] }),
  );
});
