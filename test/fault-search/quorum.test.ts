import {
  changesOf,
  checkClaims,
  checkInputOf,
  checkSetup,
  drawCluster,
  drawFinding,
  finish,
  importCluster,
  isOfQuorum,
  readExperiment,
  runExperiment,
  searchFaults,
  writeExperiment,
} from '@offset-zero/sim';
import { describe, expect, test } from 'vitest';
import { verdictOf } from '../../src/cli/check/verdict.ts';

const SCOPE = { faults: 1, harms: ['outage'] };
const [BOTH, BROKER, CONTROLLER] = ['broker,controller', 'broker', 'controller'];
const USUAL = 'default.replication.factor=3\nmin.insync.replicas=2\n';

const listing = (...ids: number[]) => `controller.quorum.voters=${ids.map((id) => `${id}@k${id}:9093`)}`;
const addresses = (count: number) =>
  `controller.quorum.bootstrap.servers=${Array.from({ length: count }, (_, index) => `c${index}:9093`)}`;

/** Each node is its id, its roles and its rack. */
function imported(quorum: string, nodes: [number, string, string?][], ...others: string[]) {
  const files = nodes.map(([id, roles, rack]) => ({
    name: `server-${id}.properties`,
    text: `node.id=${id}\nprocess.roles=${roles}\n${USUAL}${quorum}\n${rack ? `broker.rack=${rack}` : ''}`,
  }));
  const cluster = importCluster([...files, ...others.map((text) => ({ name: 'other', text }))], { kafka: [4, 4] });
  expect(cluster.problems).toEqual([]);
  return cluster;
}

const combined = (racks: string) => [...racks].map((rack, index): [number, string, string] => [index + 1, BOTH, rack]);
const brokers = (racks: string) => [...racks].map((rack, index): [number, string, string] => [index + 1, BROKER, rack]);
const codesOf = ({ notes }) => notes.map(({ code }) => code);
const findingsOf = ({ searches }) => searches.flatMap(({ report }) => report.findings);

function expectReplay({ experiment }) {
  expect(writeExperiment(experiment)).toContain('controllers');
  expect(checkClaims(runExperiment(experiment), experiment.expect)).toMatchObject([{ holds: true }]);
}

describe('the search of the quorum', () => {
  test.each([
    ['one voter', listing(2), brokers('abc').with(1, [2, BOTH, 'b']), 'nodes'],
    ['two voters', listing(1, 2), combined('abc').with(2, [3, BROKER, 'c']), 'nodes'],
    ['a voter past the first replicas', listing(5), brokers('abcde').with(4, [5, BOTH, 'e']), 'nodes'],
    ['three voters in two zones', listing(1, 2, 3), combined('aab'), 'zones'],
    ['five voters, three in a zone', listing(1, 2, 3, 4, 5), combined('abccc'), 'zones'],
    ["a dedicated voter in a broker's zone", listing(9), [...brokers('abc'), [9, CONTROLLER, 'b']], 'nodes'],
    ['a dynamic quorum in two zones', addresses(3), combined('abb'), 'zones'],
  ])('%s: one fault stops writes, and no setting is offered for it', (_, quorum, nodes, lacking) => {
    const check = finish(checkSetup({ cluster: imported(quorum, nodes) }, SCOPE));
    const search = check.searches.find(({ report }) => report.findings.some(isOfQuorum));
    const finding = search.report.findings.find(isOfQuorum);
    expect(finding).toMatchObject({ reasons: ['no-quorum'], robust: true });
    expectReplay(finding);
    expect(search.fix).toMatchObject({ fix: null, quorumNeed: { of: lacking, count: 3 } });
    expect(check.gaps).toEqual([]);
  });

  test.each([
    ['combined', listing(1, 2, 3), combined('abc')],
    ['five in three zones', listing(1, 2, 3, 4, 5), combined('abcab')],
    ['dedicated, with no files', listing(7, 8, 9), brokers('abc')],
  ])('a sound quorum passes: %s', (_, quorum, nodes) => {
    const check = finish(checkSetup({ cluster: imported(quorum, nodes) }, SCOPE));
    expect(check.result).toBe('nothing-found');
    expect(check.searches[0].report.quorum.fatal).toEqual([]);
  });

  test('writes outlast a lone dedicated voter, which is no all-clear, and stop at the next fault', () => {
    const cluster = imported(listing(9), brokers('abc'));
    const check = finish(checkSetup({ cluster }, SCOPE));
    expect(check).toMatchObject({ result: 'unfinished', gaps: [{ gap: 'controller-quorum' }] });
    const scope = { ...SCOPE, faults: 2, outageFaults: 2, kinds: ['kill'] };
    expectReplay(findingsOf(finish(checkSetup({ cluster }, scope, { fix: false }))).find(isOfQuorum));
  });

  test('the gap controller-quorum accepts a finding of the quorum as well', () => {
    const entry = { gap: 'controller-quorum', reason: 'known', file: 'accepted.yaml', line: 3 };
    for (const voter of [1, 9]) {
      const cluster = imported(listing(voter), brokers('abc'));
      const check = finish(checkSetup({ cluster }, SCOPE, { fix: false }));
      expect(verdictOf([check], check.searches, cluster, [entry])).toMatchObject({ result: 'accepted', unused: [] });
    }
  });

  test("a listed shape is struck on a partition that is on the voter, and the finding's drawing keeps the quorum", () => {
    const rows = ['1,2,3', '2,3,4'].map(
      (ids, index) => `Topic: orders\tPartition: ${index}\tLeader: ${ids[0]}\tReplicas: ${ids}\tIsr: ${ids}`,
    );
    const cluster = imported(listing(4), [[4, BOTH]], rows.join('\n'));
    const [search] = finish(checkSetup({ cluster }, SCOPE, { fix: false })).searches;
    expect(search.report.findings).toMatchObject([{ replicas: [2, 3, 4], reasons: ['no-quorum'] }]);
    for (const drawing of [drawCluster(cluster), drawFinding({ cluster }, search, search.report.findings[0])])
      expect(checkInputOf(drawing).cluster.controllers).toEqual([{ id: 4, rack: null }]);
  });

  const setup = (controllers: unknown[], racks: string, topic: object, acks = 'all') =>
    readExperiment({
      format: 1,
      brokers: [...racks].map((rack, index) => ({ id: index + 1, rack })),
      controllers,
      topics: { t: { replicas: [[1, 2, 3]], ...topic } },
      producers: { app: { acks } },
    });

  test('a fix still mends what is no fault of the quorum, and keeps two copies', () => {
    const fixOf = (experiment) => finish(checkSetup({ experiment }, SCOPE)).searches[0].fix;
    const { fix, quorumNeed } = fixOf(setup([1], 'abc', { 'min.insync.replicas': 3 }));
    expect(changesOf(fix)).toEqual({ 't/min.insync.replicas': 2 });
    expect(fix.prices).toMatchObject([{ after: { brokerFailures: 0 } }]);
    expect(quorumNeed).toEqual({ of: 'nodes', count: 3 });
    expect(fixOf(setup([7, 8, 9], 'aab', { 'min.insync.replicas': 2 })).fix).toBeNull();
  });

  test('another finding has the voters in its run only if it holds with them', () => {
    const lossOf = (controllers: number[]) =>
      finish(
        searchFaults(setup(controllers, 'abc', {}, '1'), { faults: 1, harms: ['loss'], kinds: ['wipe', 'isolate'] }),
      ).findings[0];
    expectReplay(lossOf([7, 8, 9]));
    const { experiment, reasons } = lossOf([1]);
    expect(reasons).toContain('steady-controller');
    expect(experiment.controllers).toBeUndefined();
    expect(checkClaims(runExperiment(experiment), experiment.expect)).toMatchObject([{ holds: true }]);
  });
});

describe('the import of voters', () => {
  const idsOf = (nodes) => nodes?.map(({ id }) => id);

  test.each([
    ['one combined file', listing(1, 2, 3), [[2, BOTH]], [1, 2, 3], [1, 2, 3], []],
    ["one broker's file", listing(1, 2, 3), [[0, BROKER]], [0, 4, 5], [1, 2, 3], ['voters-unplaced']],
    ["one controller's file", listing(1, 2, 3), [[1, CONTROLLER]], [4, 5, 6], [1, 2, 3], ['voters-unplaced']],
    ['three addresses', addresses(3), brokers('abc'), [1, 2, 3], [4, 5, 6], ['voters-assumed', 'voters-unplaced']],
    ['three addresses and a combined file', addresses(3), [[1, BOTH]], [1, 2, 3], [1, 2, 3], ['voters-assumed']],
    ['one address', addresses(1), brokers('abc'), [1, 2, 3], undefined, ['quorum-unknown']],
    ['a placeholder', 'controller.quorum.voters=$VOTERS', brokers('abc'), [1, 2, 3], undefined, ['quorum-unknown']],
    ['no word of them', '', brokers('abc'), [1, 2, 3], undefined, []],
  ])('%s', (_, quorum, nodes, brokerIds, voterIds, notes) => {
    const cluster = imported(quorum, nodes);
    expect([idsOf(cluster.brokers), idsOf(cluster.controllers)]).toEqual([brokerIds, voterIds]);
    expect(codesOf(cluster).filter((code) => /voters|quorum/.test(code))).toEqual(notes);
  });

  test('a StatefulSet whose pods number themselves', () => {
    const env = { KAFKA_PROCESS_ROLES: BOTH, KAFKA_CONTROLLER_QUORUM_VOTERS: '0@k-0:9093,1@k-1:9093,2@k-2:9093' };
    const containers = [{ image: 'apache/kafka', env: Object.entries(env).map(([name, value]) => ({ name, value })) }];
    const text = JSON.stringify({ kind: 'StatefulSet', spec: { replicas: 3, template: { spec: { containers } } } });
    const cluster = importCluster([{ name: 'kafka.json', text }]);
    expect([idsOf(cluster.brokers), idsOf(cluster.controllers)]).toEqual([
      [0, 1, 2],
      [0, 1, 2],
    ]);
  });

  test("Strimzi's pools", () => {
    const pool = (roles: string, replicas: number, zone: string) => `
apiVersion: kafka.strimzi.io/v1
kind: KafkaNodePool
spec:
  replicas: ${replicas}
  roles: [${roles}]
  template:
    pod:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions: [{ key: topology.kubernetes.io/zone, operator: In, values: [${zone}] }]`;
    const text = [pool(BROKER, 2, 'a'), pool(BOTH, 1, 'b'), pool(CONTROLLER, 2, 'a')].join('\n---');
    const cluster = importCluster([{ name: 'pools.yaml', text }]);
    expect(cluster.controllers).toEqual([
      { id: 3, rack: null },
      { id: 4, rack: 'a' },
      { id: 5, rack: 'a' },
    ]);
    expect(codesOf(cluster)).not.toContain('voters-assumed');
  });
});
