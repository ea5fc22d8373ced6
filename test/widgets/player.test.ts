import { BEFORE_START_MS, parseExperiment, Timeline } from '@offset-zero/sim';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { LANGUAGES } from '../../src/i18n/language.ts';
import { offersOf } from '../../src/widgets/kit/offers.ts';
import { factSentence } from '../../src/widgets/narration/sentence.ts';
import { createPlayer } from '../../src/widgets/player/player.ts';
import { createReel, endOf, runTimeOf, screenTimeOf } from '../../src/widgets/player/reel.ts';
import { reasonsFor, storyOf } from '../../src/widgets/player/story.ts';

const cutOff = (producer = 'acks: 1', more = '') =>
  parseExperiment(`
format: 1
brokers: 3
topics: { orders: { replicas: [[1, 2, 3]], min.insync.replicas: 2 } }
producers: { app: { ${producer} } }
steps:
  - cut: [1, 2]
  - cut: [1, 3]
  - send: { by: app, to: orders, value: "<b>{n}", count: 5 }
  - wait: 3s
${more}`);

const KILL = { type: 'kill', brokers: [1] };
const lostIn = (player) => player.$timeline.get().result.ledger.filter(({ fate }) => fate === 'lost').length;

let frames = new Map();
let frameMs = 0;

function drawFrames(gapMs, most = Number.POSITIVE_INFINITY) {
  for (let drawn = 0; frames.size > 0 && drawn < most; drawn++) {
    const due = frames;
    frames = new Map();
    frameMs += gapMs;
    for (const callback of due.values()) callback(frameMs);
  }
}

beforeEach(() => {
  let lastId = 0;
  frames = new Map();
  vi.stubGlobal('requestAnimationFrame', (callback) => frames.set(++lastId, callback) && lastId);
  vi.stubGlobal('cancelAnimationFrame', (id) => frames.delete(id));
});
afterEach(() => vi.unstubAllGlobals());

describe('the player', () => {
  it('ends on the same picture at any frame rate', () => {
    const [fast, slow] = [7, 240].map((gapMs) => {
      const player = createPlayer(cutOff());
      player.seek(1000);
      player.act(KILL);
      drawFrames(gapMs);
      return player.$view.get();
    });
    expect(fast).toEqual(slow);
    expect(fast.partitions[0].leader).toBe(2);
  });

  it('asks for no frames while paused', () => {
    const player = createPlayer(cutOff());
    player.play();
    drawFrames(16, 3);
    player.pause();
    expect(frames.size).toBe(0);
  });

  it('steps to each line of the story, and back through the same moments', () => {
    const player = createPlayer(cutOff());
    const moments = [...new Set(storyOf(player.$timeline.get(), false).map(({ atMs }) => atMs))];
    const visit = (move) => () => {
      move();
      drawFrames(16);
      return player.$atMs.get();
    };
    expect(moments.map(visit(player.stepForward))).toEqual(moments);
    expect(moments.map(visit(player.stepBack))).toEqual([BEFORE_START_MS, ...moments.slice(0, -1)].reverse());
  });

  it('replays an action under another setting, takes it back, and resets', () => {
    const player = createPlayer(cutOff());
    player.seek(1000);
    player.act(KILL);
    expect(lostIn(player)).toBe(5);
    player.setSetting('acks', 'all');
    expect([lostIn(player), player.save().actions.length]).toEqual([0, 1]);
    player.undo();
    expect(player.save()).toMatchObject({ changes: { acks: 'all' }, actions: [] });
    player.reset();
    expect([player.$isChanged.get(), player.$atMs.get()]).toEqual([false, BEFORE_START_MS]);
  });

  it('drops what the learner did later when they act after a rewind', () => {
    const player = createPlayer(cutOff());
    player.seek(2000);
    player.act(KILL);
    player.seek(1000);
    player.act({ type: 'heal', target: 'all' });
    expect(player.save().actions).toEqual([{ atMs: 1000, step: { type: 'heal', target: 'all' } }]);
  });

  it("keeps the script's later actions when the learner acts, and undoes only the learner's", () => {
    const script = cutOff('acks: 1', 'actions: [{ at: 2s, heal: all }]');
    const player = createPlayer(script);
    const cut = { type: 'cut', link: [2, 3] };
    player.seek(1000);
    player.act(cut);
    expect(player.save().actions).toEqual([{ atMs: 1000, step: cut }, ...script.actions]);
    for (const _ of ['the cut', 'nothing']) player.undo();
    expect([player.save().actions, player.$isChanged.get()]).toEqual([script.actions, false]);
  });

  it('restores a saved run in another player', () => {
    const [first, second] = [createPlayer(cutOff()), createPlayer(cutOff())];
    first.setSetting('acks', 0);
    first.act(KILL);
    first.seek(500);
    second.restore(JSON.parse(JSON.stringify(first.save())));
    expect(second.$view.get()).toEqual(first.$view.get());
  });

  it('keeps the run when Kafka would refuse a setting', () => {
    const player = createPlayer(cutOff('enable.idempotence: true'));
    player.setSetting('acks', 1);
    expect([player.$refusal.get(), player.$isChanged.get()]).toEqual(['settings-conflict', false]);
  });

  it('offers to start only a broker that is down', () => {
    const player = createPlayer(cutOff());
    player.act(KILL);
    const offers = offersOf('start', player.$timeline.get().experiment, player.$view.get());
    expect(offers.map(({ isPossible }) => isPossible)).toEqual([true, false, false]);
  });
});

describe('the reel', () => {
  it('shows a week of waiting in seconds, and maps both ways', () => {
    const reel = createReel([new Timeline(cutOff('acks: 1', '  - wait: 7d'))], Number.POSITIVE_INFINITY);
    expect(screenTimeOf(reel, endOf(reel))).toBeLessThan(15_000);
    for (const atMs of [0, 7, 2000, 86_400_000]) expect(runTimeOf(reel, screenTimeOf(reel, atMs))).toBeCloseTo(atMs);
  });
});

describe('narration', () => {
  it('tells records sent together in one line, and traces a loss to the kill', () => {
    const run = new Timeline(cutOff()).fork(1000, KILL);
    const story = storyOf(run, false);
    const [sent, ...others] = story.filter(({ type }) => type === 'record-sent');
    expect(others).toEqual([]);
    expect(factSentence('ru', sent, run)).toContain('«<b>0» … «<b>4» (5');
    const lost = story.find(({ type }) => type === 'record-lost');
    expect(reasonsFor(run, lost).map(({ type }) => type)).toEqual(['leader-elected', 'broker-fenced', 'broker-down']);
  });

  it('leaves the ISR, the ELR and elections to the details when a partition has one replica', () => {
    const run = new Timeline(
      parseExperiment(
        '{ format: 1, brokers: 1, topics: { a: { replicas: [[1]] } }, steps: [stop: 1, start: 1, wait: 5s] }',
      ),
    );
    const told = (withDetails) => storyOf(run, withDetails).map(({ type }) => type);
    const ofReplication = ['isr-changed', 'elr-changed', 'leader-elected'];
    expect(told(true)).toEqual(expect.arrayContaining(ofReplication));
    expect(told(false).filter((type) => ofReplication.includes(type))).toEqual([]);
    expect(told(false)).toEqual(expect.arrayContaining(['broker-down', 'partition-offline', 'broker-up']));
  });

  it('tells only the first attempts of a batch that is retried until it times out', () => {
    const run = new Timeline(cutOff('acks: all', '  - wait: 3m'));
    const failures = (facts) => facts.filter(({ type }) => type === 'attempt-failed').length;
    expect(failures(run.facts)).toBeGreaterThan(20);
    expect(failures(storyOf(run, true))).toBe(2);
  });

  it('has a whole sentence in each language for every fact of every recorded experiment', () => {
    const files = import.meta.glob(['../../content/experiments/*.yaml', '../kafka/**/*.yaml', '!../kafka/terms/**'], {
      query: '?raw',
      import: 'default',
      eager: true,
    });
    const runs = Object.values(files).map((text) => new Timeline(parseExperiment(text)));
    const sentences = LANGUAGES.flatMap((lang) =>
      runs.flatMap((run) => run.facts.map((fact) => factSentence(lang, fact, run))),
    );
    expect(sentences.length).toBeGreaterThan(1000);
    expect(sentences.filter((sentence) => /undefined|NaN|Infinity|\[object| {2}|[^.]$/.test(sentence))).toEqual([]);
  });
});
