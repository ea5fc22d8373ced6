import { readdirSync } from 'node:fs';
import { experimentData, parseExperiment, withSettings, writeExperiment } from '@offset-zero/sim';
import { describe, expect, test } from 'vitest';
import { loadExperiment } from '../../src/files/experiment-file.ts';
import { offsetAt } from '../../src/widgets/editor/field.ts';
import { readText } from '../../src/widgets/editor/reading.ts';
import { rewriteText } from '../../src/widgets/editor/rewrite.ts';
import { createTexts, fingerprint } from '../../src/widgets/editor/texts.ts';

const TEXT = `# Наш кластер
format: 1
brokers: 3 # 랙 없음
topics:
  # the busy one
  orders: { partitions: 2, replication.factor: 3 }
producers:
  app:
    acks: 1 # legacy

steps:
  # first
  - send: { by: app, to: orders, key: 007, value: one }
  - wait: 2s # second
`;
const COMMENTS = TEXT.match(/#.*/g) ?? [];
const written = parseExperiment(TEXT);

describe('rewriting', () => {
  test('changes only what differs', () => {
    expect(rewriteText(TEXT, written)).toBe(TEXT);
    const changed = withSettings(written, { acks: 'all', 'min.insync.replicas': 2 });
    const acted = { ...changed, actions: [{ atMs: 500, step: { type: 'kill' as const, brokers: [1] } }] };
    expect(rewriteText(TEXT, acted)).toBe(
      `${TEXT.replace('007', '"007"').replace('acks: 1', 'acks: all').replace('factor: 3', 'factor: 3, min.insync.replicas: 2')}actions:\n  - { at: 500ms, kill: 1 }\n`,
    );
  });

  test('keeps replicas where they are when a broker is added', () => {
    const grown = { ...written, brokers: [...written.brokers, { id: 4, rack: null }] };
    const text = rewriteText(TEXT, grown);
    expect(parseExperiment(text)).toEqual(grown);
    expect(text).toContain('brokers: 4 # 랙 없음');
  });

  test('gives any experiment, and loses no comment', () => {
    const names = readdirSync('content/experiments').filter((_, index) => index % 8 === 0);
    expect(names.length).toBeGreaterThan(5);
    for (const name of names) {
      const experiment = loadExperiment(`content/experiments/${name}`);
      const text = rewriteText(TEXT, experiment);
      expect(experimentData(parseExperiment(text)), name).toEqual(experimentData(experiment));
      for (const comment of COMMENTS) expect(text, name).toContain(comment);
    }
  });
});

describe('kept texts', () => {
  function browser() {
    const items = new Map<string, string>();
    const storage = {
      getItem: (key: string) => items.get(key) ?? null,
      setItem: (key: string, text: string) => void items.set(key, text),
      removeItem: (key: string) => void items.delete(key),
    };
    return { items, openPage: () => createTexts(() => storage) };
  }
  const base = fingerprint(written);

  test('comments outlive the page and follow their own experiment only', () => {
    const { openPage } = browser();
    openPage().remember(TEXT, written);
    const other = parseExperiment('format: 1\nbrokers: 3\ntopics: { orders: {} }');
    expect(openPage().textOf(written)).toBe(TEXT);
    expect(openPage().textOf(withSettings(written, { acks: 0 }))).toContain('# legacy');
    expect(openPage().textOf(other)).toBe(writeExperiment(other));
  });

  test('unfinished text outlives the page, unless it has a password', () => {
    const { openPage, items } = browser();
    const page = openPage();
    page.setDraft({ text: 'brokers: [', base });
    for (const line of ['ssl.key.password=hunter2', 'sasl.jaas.config: hunter2', 'KAFKA_SSL_KEY_PASSWORD: hunter2']) {
      page.setDraft({ text: line, base });
      page.remember(`${TEXT}# ${line}`, written);
      expect(page.$notKept.get()).toBe('secret');
      expect([...items.values()].join()).not.toContain('hunter2');
    }
    expect(openPage().$draft.get()).toEqual({ text: 'brokers: [', base });
    page.setDraft(null);
    expect(openPage().$draft.get()).toBeNull();
  });

  test("a tab that is done with its text leaves another's alone", () => {
    const { openPage } = browser();
    const [first, second] = [openPage(), openPage()];
    first.setDraft({ text: 'one', base });
    second.setDraft({ text: 'topics: { reset-password: {', base });
    first.setDraft(null);
    expect(openPage().$draft.get()).toEqual(second.$draft.get());
  });

  test('blocked storage is reported, and the page still remembers', () => {
    const page = createTexts(() => expect.unreachable());
    page.remember(TEXT, written);
    expect([page.textOf(written), page.$notKept.get()]).toEqual([TEXT, 'storage']);
  });
});

test("a mistake has its place, and Kafka's own files are never quoted", () => {
  const text = TEXT.replace('acks: 1', 'ack: 1');
  expect(readText(text)).toMatchObject({
    problems: [{ code: 'unknown-setting', line: 9, column: 5, nearest: 'acks' }],
  });
  expect(text.slice(offsetAt(text, 9, 5))).toMatch(/^ack: 1/);
  expect(readText('ssl.key.password=hunter2\nacks=1')).toEqual({ kind: 'importable' });
  expect(JSON.stringify(readText('ssl.key.password=hunter2'))).not.toContain('hunter2');
  expect(readText('['.repeat(20_000))).toMatchObject({ problems: [{ code: 'syntax' }] });
});
