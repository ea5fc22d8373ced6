import { readFileSync } from 'node:fs';
import { decodeLink, parseExperiment, withSettings, writeExperiment } from '@offset-zero/sim';
import { expect, test } from 'vitest';
import { textOf } from '../../src/widgets/playground/editor/text.ts';
import { fingerprint } from '../../src/widgets/playground/state/identity.ts';
import { adoptOldTexts } from '../../src/widgets/playground/state/old-texts.ts';
import {
  branchOf,
  withActive,
  withBranch,
  workspaceOf,
  workspaceOfRun,
} from '../../src/widgets/playground/state/workspace.ts';
import { memoryStore, openPage, preset, small } from './support.ts';

const TEXT = `# Наш кластер\n${writeExperiment(small())}`;
const draft = { text: 'brokers: [ # 쓰다 만', base: fingerprint(small()) };

test('comments and unfinished text outlive the page, and stay with their own experiment', async () => {
  const store = memoryStore();
  const first = await openPage(store);
  await first.shelf.open(workspaceOf(parseExperiment(TEXT), { text: TEXT }), 0);
  await first.sandbox.edit(withSettings(small(), { acks: 0 }));
  first.sandbox.setDraft(draft);
  const { shelf, branch } = await openPage(store);
  expect([textOf(branch()).text, branch().draft]).toEqual([TEXT.replace('acks: "1"', 'acks: "0"'), draft]);

  for (const other of [small('seed: 2'), small()]) {
    await shelf.open(workspaceOf(other), 0);
    expect([textOf(branch()).text, branch().draft]).toEqual([writeExperiment(other), undefined]);
  }
  expect(shelf.list().map(({ workspace }) => branchOf(workspace).text)).toEqual([undefined, undefined, TEXT]);
});

test('a fork has the comments but not the unfinished text, which no undo takes away', async () => {
  const { sandbox, shelf, branch } = await openPage(memoryStore());
  await shelf.open(workspaceOf(small(), { text: TEXT }), 0);
  await sandbox.edit(small('seed: 2'));
  sandbox.setDraft(draft);
  await sandbox.undo();
  expect(branch()).toMatchObject({ experiment: { seed: 1 }, draft });
  await sandbox.change(withBranch(sandbox.$workspace.get(), small()));
  await sandbox.skip(86_400_000);
  expect([branch().text, branch().draft]).toEqual([TEXT, undefined]);
  await sandbox.show(withActive(sandbox.$workspace.get(), 'A'));
  expect(branch().draft).toEqual(draft);
});

test('text with a password is not stored, and typing it makes no further entries', async () => {
  const store = memoryStore();
  const { sandbox, shelf } = await openPage(store);
  for (const line of ['ssl.key.password=hunter2', 'sasl.jaas.config: hunter2', 'KAFKA_SSL_KEY_PASSWORD: hunter2']) {
    await shelf.open(workspaceOf(small(), { text: `${TEXT}# ${line}` }), 0);
    sandbox.setDraft({ text: line, base: '' });
  }
  expect(store.entries.size).toBe(1);
  expect([...store.entries.values()].join()).not.toContain('hunter2');
});

/** What a browser held after work in the first release, and the link that it copied. */
const released = JSON.parse(readFileSync('test/playground/released.json', 'utf8'));

test("the first release's storage opens whole, each text with its own work", async () => {
  const store = memoryStore();
  for (const [key, text] of Object.entries<string>(released.storage)) store.write(key, text);
  adoptOldTexts(store, (await openPage(store)).shelf.list(), preset('three-racks'));
  const { shelf, branch } = await openPage(store);
  expect(branch().draft).toEqual({
    text: expect.stringContaining('# unfinished'),
    base: fingerprint(branch().experiment),
  });
  const comments = shelf
    .list()
    .map(({ workspace }) => workspace.branches.map((one) => /#.*/.exec(textOf(one).text)?.[0]));
  expect(comments).toEqual([['# of the file', '# of the file'], [undefined], ['# of the example']]);
  expect(textOf(branch()).text).toContain('acks: $acks');
  expect(store.keys().filter((key) => key.includes(':editor:'))).toEqual([]);
});

test("the first release's link opens with its branches", () => {
  const { branches, active } = workspaceOfRun(decodeLink(released.link));
  expect([active, branches.map(({ experiment }) => experiment.producers[0].settings.acks)]).toEqual(['B', ['1', '0']]);
});
