import { readFileSync } from 'node:fs';
import {
  checkInputOf,
  checkSetup,
  type Drawing,
  decodeLink,
  drawCluster,
  drawFinding,
  encodeLink,
  finish,
  importCluster,
  searchedMembers,
  Timeline,
  topicRows,
  withFix,
  withSettings,
  writeExperiment,
} from '@offset-zero/sim';
import { describe, expect, test, vi } from 'vitest';
import { main } from '../../src/cli/main.ts';
import { brokenClaims } from '../../src/widgets/playground/state/claims.ts';
import { removed, resized } from '../../src/widgets/playground/state/edits.ts';
import { sharedRunOf, workspaceOf, workspaceOfRun } from '../../src/widgets/playground/state/workspace.ts';
import { memoryStore, openPage } from './support.ts';

const LARGE = ['describe', 'api-versions'].map((name) => `test/import/captured/4.4.0-large-${name}.txt`);
const STOPPED = ['describe-one-stopped', 'api-versions'].map((name) => `test/import/captured/4.4.0-${name}.txt`);

const clusterOf = (files: string[]) => importCluster(files.map((name) => ({ name, text: readFileSync(name, 'utf8') })));

/** As the page has it after the import dialog and a reload. */
async function reloaded({ experiment, backdrop }: Drawing) {
  const store = memoryStore();
  expect(await (await openPage(store)).shelf.open(workspaceOf(experiment, { backdrop }), 0)).toBe(true);
  return (await openPage(store)).branch();
}

function checked(drawing: Drawing) {
  const input = checkInputOf(drawing);
  const check = finish(checkSetup(input, { faults: 1 }));
  const members = searchedMembers(input.cluster);
  const rows = check.searches.flatMap((search) => topicRows(search, members));
  return { input, check, rows };
}

async function inTerminal(files: string[]) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  vi.spyOn(process.stdout, 'on').mockReturnThis();
  await main(['check', ...files, '--faults', '1', '--json']);
  const [[json]] = log.mock.calls;
  vi.restoreAllMocks();
  return JSON.parse(json);
}

test.each([
  ['34 partitions', LARGE],
  ['5 partitions and a stopped broker', STOPPED],
])('a real listing of %s gets the same findings and fix as in the terminal', async (_, files) => {
  const cluster = clusterOf(files);
  const terminal = await inTerminal(files);
  expect(terminal.result).toBe('found');
  // Whatever is drawn, be it only the sturdiest shape.
  const sturdiest = cluster.shapes.find(({ factor }) => factor === 3).id;
  for (const drawing of [drawCluster(cluster), drawCluster(cluster, [sturdiest])]) {
    const { result, present, assumed, searches } = checked(await reloaded(drawing)).check;
    expect(terminal).toMatchObject({
      result,
      present,
      assumed,
      searches: searches.map(({ shape, report, fix }) => ({
        shape,
        findings: report.findings.map(({ harm, faults, experiment }) => ({
          harm,
          faults,
          experiment: writeExperiment(experiment),
        })),
        fix: fix && { changes: fix.fix?.changes ?? [] },
      })),
    });
  }
});

describe('a real listing of 34 partitions', () => {
  const cluster = clusterOf(LARGE);
  const drawing = drawCluster(cluster);
  const { input, check, rows } = checked(drawing);
  const harmsOf = (list) =>
    list.map(({ topics, effects }) => [`${topics}`, ...effects[0].findings.map(({ harm }) => harm)]);

  test('keeps its brokers, counts what is not drawn, and is told by topic', () => {
    expect(drawing.experiment.brokers).toHaveLength(3);
    expect(drawing.backdrop.hidden).toEqual({ brokers: 0, topics: 1, partitions: 31 });
    expect(harmsOf(rows)).toEqual([['clicks', 'outage'], ['orders,payments'], ['audit', 'loss', 'outage']]);
    expect(rows[0]).toMatchObject({
      partitions: 24,
      remedies: [{ name: 'min.insync.replicas', from: 2, to: 1 }],
      remaining: [],
    });
    expect(rows[2].remedies).toContainEqual({ kind: 'factor', from: 1, to: 2 });
  });

  test('has nothing left to find once each fix is made, in what is drawn or not', async () => {
    const sturdy = drawCluster(cluster, [1]);
    for (const start of [drawing, sturdy]) {
      const fixed = check.searches.reduce((own, search) => withFix(own, input, search), start);
      const after = checked(await reloaded(fixed));
      expect([after.check.result, after.rows.reduce((sum, row) => sum + row.partitions, 0)]).toEqual([
        'nothing-found',
        34,
      ]);
      expect(fixed.experiment.steps).toEqual(start.experiment.steps);
    }
  });

  test('follows what the forms change', () => {
    const { experiment, backdrop } = drawing;
    const edited = withSettings(removed(resized(experiment, experiment.topics[0], 1, 3), 'topic', 'audit'), {
      acks: 1,
    });
    const { topics, producers, notes } = checkInputOf({ experiment: edited, backdrop }).cluster;
    const factors = topics.map(({ name, partitions }) => [
      name,
      partitions.length,
      ...new Set(partitions.map(({ replicas }) => replicas.length)),
    ]);
    expect(factors).toEqual([
      ['clicks', 24, 3],
      ['orders', 6, 3],
      ['payments', 3, 3],
    ]);
    expect(producers[0].settings.acks).toBe('1');
    expect(notes.map(({ code }) => code)).not.toContain('no-producer');
  });

  test('gives a link that says it holds only a part', async () => {
    const link = encodeLink(sharedRunOf(workspaceOf(drawing.experiment, { backdrop: drawing.backdrop }), 0));
    const store = memoryStore();
    const friend = await openPage(store);
    await friend.shelf.open(workspaceOfRun(decodeLink(link)), 0);
    await friend.sandbox.skip(86_400_000);
    expect((await openPage(store)).sandbox.$workspace.get().isPart).toBe(true);
    expect(sharedRunOf(workspaceOf(drawing.experiment), 0).isPart).toBeUndefined();
  });

  test('is refused, not searched in part, if its stored copy is damaged', () => {
    const backdrop = { ...drawing.backdrop, packed: drawing.backdrop.packed.slice(0, -9) };
    expect(() => checkInputOf({ ...drawing, backdrop })).toThrow('cluster-unreadable');
  });
});

test('on 40 brokers a rare weak topic is drawn, and its finding and fix can be played', async () => {
  const rows = (topic, lists) =>
    lists
      .map(
        (ids, index) =>
          `Topic: ${topic}\tPartition: ${index}\tLeader: ${ids[0]}\tReplicas: ${ids}\tIsr: ${ids}\tElr: \n`,
      )
      .join('');
  const text =
    rows(
      'wide',
      Array.from({ length: 40 }, (_, id) => [id, (id + 1) % 40, (id + 2) % 40]),
    ) +
    rows('racked', [[30, 33]]) +
    rows('lone', [[39]]);
  const racks = Array.from({ length: 40 }, (_, id) => `h:1 (id: ${id} rack: r${id % 3}) -> (\n)\n`).join('');
  const secret = 'bootstrap.servers=h:1\nacks=all\nssl.key.password=hunter2';
  const drawing = drawCluster(
    importCluster([text, racks, secret].map((one, index) => ({ name: `${index}`, text: one }))),
  );
  expect(drawing.experiment.topics.map(({ name }) => name)).toContain('lone');
  const { input, check } = checked(drawing);
  expect([input.cluster.brokers.length, JSON.stringify(input).includes('hunter2')]).toEqual([40, false]);
  const runs = check.searches.flatMap((search) =>
    search.report.findings.map((finding) => ({ search, run: drawFinding(input, search, finding) })),
  );
  expect(runs.length).toBeGreaterThan(2);
  for (const { search, run } of runs) {
    expect(brokenClaims(new Timeline((await reloaded(run)).experiment))).toEqual([]);
    expect(checkInputOf(run).cluster.shapes).toEqual(input.cluster.shapes);
    expect((await reloaded(withFix(run, input, search))).experiment.brokers).toHaveLength(9);
    expect((await reloaded(withFix(drawing, input, search))).experiment.brokers).toHaveLength(9);
  }
});
