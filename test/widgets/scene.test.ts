import { describe, expect, test, vi } from 'vitest';
import { answerOf, loadScene, readGuess } from '../../src/site/scenes.ts';
import type { Player } from '../../src/widgets/player/player.ts';
import { createDirector } from '../../src/widgets/scene/director.ts';
import { newsOf } from '../../src/widgets/scene/news.ts';
import { stageScene } from '../../src/widgets/scene/staging.ts';
import { courseLibrary } from '../../src/workshop/plan/course.ts';
import { readPlan } from '../../src/workshop/plan/read-plan.ts';
import { resolvePlan } from '../../src/workshop/plan/resolve.ts';

// With reduced motion a director jumps from stop to stop, and needs no frames.
vi.stubGlobal('matchMedia', () => ({ matches: true }));
vi.stubGlobal('requestAnimationFrame', () => 0);
vi.stubGlobal('cancelAnimationFrame', () => {});

const CROWDED = `format: 1
brokers: 2
topics: { orders: { replicas: [[1, 2]] } }
producers: { app: { acks: all } }
steps:
  - send: { by: app, to: orders, value: paid, flush: true }
  - mark: written
  - kill: 1
  - wait: 15s
`;

function stepOf(step: string, ...files: { name: string; text: string }[]) {
  const text = `format: 1\nru: { title: План }\nsections:\n  - ru: Раздел\n    steps:\n      - ${step}\n`;
  const all = [{ name: 'plan.yaml', text }, { name: 'crowded.yaml', text: CROWDED }, ...files];
  return readPlan(resolvePlan(all, courseLibrary())).steps[0];
}
const runOf = (fields: string) => stepOf(`{ kind: run, minutes: 1, experiment: crowded, ${fields}, ru: { title: Т } }`);

describe('a moment', () => {
  test.each(['written', 'step 1'])('at %s shows the step before it, and not the one after', (from) => {
    const view = stageScene(runOf(`from: ${from}`)).lanes[0].$view.get();
    expect(view.ledger.map(({ result }) => result)).toEqual(['acked']);
    expect(view.brokers.map(({ downCause }) => downCause)).toEqual([null, null]);
  });

  test('tells no fact of the step after it', () => {
    const [lane] = stageScene(runOf('from: written')).lanes;
    const told = lane.$timeline.get().facts.slice(0, lane.$view.get().factCount);
    expect(told.map(({ type }) => type)).toContain('send-acked');
    expect(told.map(({ type }) => type)).not.toContain('broker-down');
  });

  test('can be put off', () => {
    const { stops } = runOf(
      'stops: { a: "facts[type=broker-down].first.atMs", b: "facts[type=broker-down].first.atMs + 2s" }',
    );
    expect(stops[1].atMs - stops[0].atMs).toBe(2000);
  });

  test.each([
    ['writen', 'the nearest valid name is "written"'],
    ['step 9', 'unknown mark "step 9"'],
    ['end + 1s', 'is not a moment of this run'],
    ['"facts.atMs"', 'is not a moment of this run'],
  ])('%s is refused', (from, message) => expect(() => runOf(`from: ${from}`)).toThrow(message));
});

describe('a plan', () => {
  test('plays the very scene that a lesson does', () => {
    const step = stepOf('{ kind: scene, scene: acks-latency, minutes: 3, ru: { notes: "Ждали {all:duration}." } }');
    expect(step).toMatchObject(JSON.parse(JSON.stringify(loadScene('acks-latency').scene)));
    expect(step.notes.ru[0][0].text).toMatch(/^Ждали \d+\sмс\.$/);
  });

  test("plays an instructor's own scene in one language", () => {
    const text = 'format: 1\nexperiment: crowded\nview: fates\nstops: [written, end]\nru: { title: Своя }\n';
    const step = stepOf('{ kind: scene, scene: own, minutes: 3 }', { name: 'own.yaml', text });
    expect(step).toMatchObject({ type: 'run', view: 'fates', title: { ko: [{ text: 'Своя' }] } });
  });

  test('names the nearest scene', () => {
    expect(() => stepOf('{ kind: scene, scene: acks-latensy, minutes: 3 }')).toThrow(/plan.yaml:6.*"acks-latency"/);
  });
});

describe('a director', () => {
  test('goes from stop to stop, back, and round to the start', () => {
    const director = createDirector(loadScene('acks-promise').scene);
    const after = (move: () => void) => {
      move();
      return [director.$resting.get(), director.$hasEnded.get()];
    };
    const { next, back } = director;
    expect([next, next, back, next, next, next].map(after)).toEqual([
      [1, false],
      [2, false],
      [1, false],
      [2, false],
      [3, true],
      [0, true],
    ]);
  });

  test("drops the author's captions for a changed run, and has them again when it is changed back", () => {
    const { player, finish, $resting } = createDirector(loadScene('log-late-reader').scene);
    const read = () => player.$view.get().consumers.find(({ name }) => name === 'report').read.length;
    finish();
    player.setSetting('report/auto.offset.reset', 'earliest');
    expect([$resting.get(), read()]).toEqual([null, 3]);
    player.setSetting('report/auto.offset.reset', 'latest');
    expect([$resting.get(), read()]).toEqual([2, 0]);
  });
});

describe("a changed run's caption", () => {
  const after = (name: string, change: (player: Player) => void) => {
    const { player, finish, written, clock } = createDirector(loadScene(name).scene);
    finish();
    change(player);
    return newsOf(player.$timeline.get(), written[0], clock.$atMs.get());
  };

  test.each([
    ['log-late-reader', 'report/auto.offset.reset', 'earliest', 'report'],
    ['log-stale-clock', 'message.timestamp.type', 'LogAppendTime', 'billing'],
    ['offsets-first-start', 'audit/auto.offset.reset', 'earliest', 'audit'],
  ])('in %s tells what the switch changed', (name, address, value, consumer) => {
    expect(after(name, (player) => player.setSetting(address, value))).toMatchObject({
      type: 'records-read',
      consumer,
    });
  });

  test.each([
    [2, 'send-acked'],
    [3, 'isr-changed'],
  ])('with min ISR %i tells how the wait stands', (value, type) => {
    expect(after('acks-whole-isr', (player) => player.setSetting('min.insync.replicas', value))?.type).toBe(type);
  });

  test('tells of the last action, and not of an outage that it ended', () => {
    const fact = after('log-append', (player) => {
      player.act({ type: 'stop', brokers: [1] });
      player.act({ type: 'start', brokers: [1] });
    });
    expect(fact?.type).toBe('broker-starting');
  });
});

describe('a prediction', () => {
  const answer = (...options) =>
    answerOf(
      readGuess('ru', { ask: '?', options }),
      createDirector(loadScene('acks-three-fates').scene).written.map(({ result }) => result),
    );
  const lost = (run: number, count: number) => ['…', { [`runs.${run}.ledger[fates=lost].count`]: count }];

  test('is graded by the runs', () => {
    expect(answer(lost(2, 1), lost(2, 0))).toBe(1);
    expect(answer(lost(1, 1), lost(1, 0))).toBe(0);
  });

  test('needs exactly one option to hold', () => {
    expect(() => answer(lost(0, 1), lost(1, 1))).toThrow('several do');
    expect(() => answer(lost(0, 5), lost(1, 5))).toThrow('none does');
    expect(() => answer(lost(0, 1), ['…'])).toThrow('two or more options');
  });
});
