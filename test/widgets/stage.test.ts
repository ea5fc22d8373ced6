import { parseExperiment } from '@offset-zero/sim';
import fc from 'fast-check';
import { type ComponentChild, h } from 'preact';
import { render } from 'preact-render-to-string';
import { describe, expect, test } from 'vitest';
import { loadExperiment } from '../../src/disk/course-files.ts';
import { LanguageContext } from '../../src/i18n/context.ts';
import { LANGUAGES, type Language } from '../../src/i18n/language.ts';
import { loadLessonExperiment } from '../../src/site/experiments.ts';
import { Ledger } from '../../src/widgets/kit/Ledger.tsx';
import { partName } from '../../src/widgets/kit/part.ts';
import { createPlayer } from '../../src/widgets/player/player.ts';
import { Picture } from '../../src/widgets/scene/Picture.tsx';
import { stageRun } from '../../src/widgets/scene/staging.ts';
import { loadView } from '../../src/widgets/scene/views.ts';
import { columnsFor } from '../../src/widgets/stage/columns.ts';
import { EXTRAS } from '../../src/widgets/stage/extras.ts';
import { Stage } from '../../src/widgets/stage/Stage.tsx';

const html = (lang: Language, child: ComponentChild): string =>
  render(h(LanguageContext.Provider, { value: lang }, child));
const textOf = (markup: string): string => markup.replace(/<[^>]*>/g, ' ').replace(/\s+/g, ' ');

function atEnd(steps: string, topics = 'orders: { replicas: [[1, 2, 3]] }', producer = 'acks: 1') {
  const player = createPlayer(
    parseExperiment(`
format: 1
brokers: 3
topics: { ${topics} }
producers: { app: { ${producer} } }
consumers:
  billing: { topic: orders, auto.offset.reset: earliest }
  report: { topic: orders, auto.offset.reset: latest }
steps: [${steps}]`),
  );
  const view = player.$timeline.get().viewAt(player.$timeline.get().endMs);
  return {
    view,
    stage: (lang: Language = 'ru') =>
      html(lang, h(Stage, { player, view, show: EXTRAS.filter((extra) => extra !== 'describe') })),
    ledger: (lang: Language = 'ru') =>
      textOf(html(lang, h(Ledger, { ledger: view.ledger, total: view.ledger.length }))),
  };
}

const send = (value: string, more = '', to = 'orders'): string =>
  `send: { by: app, to: ${to}, value: "${value}" ${more} }`;
const rowOf = (markup: string, broker: number): string =>
  textOf(
    markup
      .split('class="oz-replica"')
      .find((row) => row.startsWith(` data-broker="${broker}"`))
      ?.split('oz-replica-log')[1]
      ?.split('oz-over-rows')[0] ?? '',
  );

describe('the picture', () => {
  test('heads the offsets topic with its whole name, and gives a commit only its group', () => {
    const topics = 'orders: { replicas: [[1]] }, __consumer_offsets: { replicas: [[2]] }';
    const markup = atEnd(`${send('a')}, poll: billing, commit: billing`, topics).stage();
    expect(markup).toContain('<div class="oz-partition-head"><code>__consumer_offsets-0</code>');
    expect(rowOf(markup, 2)).toMatch(/ 1 billing 1 /);
  });

  test('shows the end of every replica, however far apart they are', () => {
    const markup = atEnd(
      `${send('a{n}', ', count: 2')}, wait: 1s, isolate: 1, ${send('b{n}', ', count: 30')}, wait: 15s`,
    ).stage();
    expect(rowOf(markup, 1)).toContain('b29');
    for (const broker of [2, 3]) expect(rowOf(markup, broker)).toContain('a1');
  });

  test('keeps an acknowledged record that was truncated away, marked as lost', () => {
    const markup = atEnd(
      `cut: [1, 2], cut: [1, 3], ${send('paid')}, wait: 1s, kill: 1, wait: 12s, heal: all, start: 1, wait: 9s`,
    ).stage();
    expect(textOf(markup)).toContain('paid подтверждено');
    expect(rowOf(markup, 1)).toContain('paid потеря');
  });

  test('marks the second copy of a record, and names an error', () => {
    const twice = atEnd(`drop-response: app, ${send('paid')}, wait: 3s`, undefined, 'enable.idempotence: false');
    expect(rowOf(twice.stage(), 1)).toMatch(/0 e0 paid 1 e0 paid дубль/);
    const refused = atEnd(
      `stop: 3, wait: 3s, ${send('paid')}, wait: 1s`,
      'orders: { replicas: [[1, 2, 3]], min.insync.replicas: 3 }',
      'retries: 0',
    );
    expect(textOf(refused.stage())).toContain('paid NotEnoughReplicasException');
  });

  test.each(LANGUAGES)('of a single copy has no word of replication in %s', (lang) => {
    for (const fault of ['wait: 1s', 'kill: 1, wait: 15s']) {
      const text = textOf(
        atEnd(`${send('paid')}, wait: 1s, poll: billing, ${fault}`, 'orders: { replicas: [[1]] }').stage(lang),
      );
      expect(text).toContain('paid');
      expect(text).not.toMatch(/ISR|watermark|HW|эпох|лидер|e0|워터마크|에포크|리더/);
    }
  });

  test('names its parts', () => {
    const markup = atEnd(`${send('in stock')}, wait: 1s, poll: billing`).stage();
    const names = [...markup.matchAll(/data-part="([^"]*)"/g)].flatMap(([, list]) => list.split(' '));
    expect(partName('record', 'in stock')).toBe('record:in%20stock');
    for (const name of 'broker:1 producer:app consumer:billing partition:orders-0 record:in%20stock isr watermark'.split(
      ' ',
    ))
      expect(names).toContain(name);
  });

  test('has a place from the start for partitions that are added later', () => {
    const player = createPlayer(loadLessonExperiment('keys-growth'));
    const run = player.$timeline.get();
    const [first, last] = [0, run.endMs].map((atMs) => run.viewAt(atMs));
    const places = (view) => html('ru', h(Stage, { player, view })).split('class="oz-partition"').length - 1;
    expect(first.partitions.length).toBeLessThan(last.partitions.length);
    expect(places(first)).toBe(last.partitions.length);
  });

  test('folds a log into its room, in order, and keeps the offset that matters most', () => {
    const offsets = fc.array(fc.nat(79), { minLength: 1, maxLength: 8 });
    fc.assert(
      fc.property(offsets, fc.integer({ min: 2, max: 20 }), (wanted, capacity) => {
        const { shown, folds, width, at } = columnsFor(0, 80, wanted, capacity);
        const places = Array.from({ length: 81 }, (_, offset) => at(offset));
        expect(width).toBeLessThanOrEqual(capacity);
        expect(shown).toContain(wanted[0]);
        expect(folds.reduce((sum, { from, to }) => sum + to - from, shown.size)).toBe(80);
        expect(places).toEqual(places.toSorted((a, b) => a - b));
      }),
      { seed: 1 },
    );
  });
});

describe('the ledger', () => {
  test('says which group read a record and which skipped it', () => {
    const { view, ledger } = atEnd(`${send('paid')}, wait: 1s, poll: billing, poll: report`);
    expect(view.ledger[0].skippedBy).toEqual(['report']);
    expect(ledger()).toMatch(/пропущена группой report.*прочитана группой billing/);
    expect(ledger('ko')).toMatch(/report 그룹이 건너뜀.*billing 그룹이 읽음/);
  });

  test('tells a record that was deleted unread from one that was skipped', () => {
    const { view, ledger } = atEnd(
      `${send('old')}, wait: 1h, poll: billing`,
      'orders: { replicas: [[1]], retention.ms: 1000 }',
    );
    expect(view.ledger[0].fates).toEqual(expect.arrayContaining(['expired', 'skipped']));
    expect(ledger()).toMatch(/удалена.*не прочитана группой billing/);
    expect(ledger()).not.toContain('пропущена');
  });

  test("doesn't call an unread record committed, and names each record's topic", () => {
    const { ledger } = atEnd(
      `${send('paid')}, ${send('paid', '', 'audit')}, wait: 1s`,
      'orders: { replicas: [[1]] }, audit: { replicas: [[1]] }',
    );
    for (const lang of LANGUAGES) {
      expect(ledger(lang)).not.toMatch(/коммич|커밋/);
      expect(ledger(lang)).toMatch(/paid orders.*paid audit/);
    }
  });
});

describe('a run with transactions', () => {
  const player = createPlayer(loadExperiment('content/playground/transactions.yaml'));
  const view = player.$timeline.get().viewAt(10_000);
  const drawn = (only: string): string => html('ru', h(Stage, { player, view, only }));

  test('a log has a cell for each marker, tells aborted records from open ones, and has its LSO', () => {
    const leader = drawn('orders-0').split('data-broker=')[1] ?? '';
    const cells = leader.split('class="oz-record"').slice(1);
    const kinds = cells.map((cell) => /data-(?:marker|transaction)="(\w+)"/.exec(cell)?.[1] ?? 'plain');
    expect(kinds).toEqual(['plain', 'commit', 'aborted', 'abort', 'open', 'plain']);
    expect(textOf(leader)).toContain('1: COMMIT, 2: #2 (отменена), 3: ABORT, 4: #3 (в открытой транзакции), 5: #4.');
    expect(textOf(drawn('orders-0'))).toContain('high watermark 6 LSO 4');
  });

  test("a follower's copy of a coordinator's log is not hatched once it is committed", () => {
    expect(drawn('__transaction_state-0')).toContain('class="oz-record"');
    expect(drawn('__transaction_state-0')).not.toContain('data-uncommitted');
  });

  test('the ledger names what is aborted and what is not yet visible', () => {
    const text = textOf(html('ru', h(Ledger, { ledger: view.ledger, total: 4 })));
    expect(text).toMatch(/#2 [^#]*отменена[^#]*#3 [^#]*в открытой транзакции[^#]*#4 [^#]*скрыта от read_committed/);
  });
});

test('the stage of a run with voters has their strip, which knows that cut links leave no majority', async () => {
  await loadView('voters');
  const { clock, lanes } = stageRun(
    parseExperiment(`
format: 1
brokers: 1
controllers: [11, 12, 13]
topics: { a: {} }
steps: [wait: 1s, kill: 13, wait: 9s, cut: [11, 12], wait: 10s]`),
    {},
  );
  const at = (atMs: number): string => {
    clock.seek(atMs);
    return textOf(html('ru', h(Picture, { lanes })));
  };
  expect(at(5000)).toMatch(/Большинство есть в строю 2 из 3.*11 активный.*12 резервный.*13 не работает.*Брокер 1/);
  expect(at(20_000)).toMatch(/Нет большинства в строю 1 из 3.*11–12 обрыв/);
});
