import { caveatsOf } from '@offset-zero/sim';
import { describe, expect, test } from 'vitest';
import { given, producersOf, read, shapesOf } from './named-files.ts';
import { listing } from './support.ts';

const ORDERS = listing('orders', [[1, 2, 3]], 'min.insync.replicas=2');

describe('a producer that a file only implies', () => {
  test('the shared settings run in production when every profile is for developers', () => {
    const shared = 'spring.profiles.active=local\nspring.kafka.producer.acks=1\n';
    const files = {
      'application.properties': shared,
      'application-local.properties': 'spring.kafka.producer.acks=all',
    };
    expect(producersOf(files)).toEqual(['application all idempotent', 'application-default 1']);
    expect(producersOf({ ...files, 'application-prod.properties': 'spring.kafka.producer.acks=-1' })).not.toContain(
      'application-default 1',
    );
  });

  test('a Quarkus channel with no attribute that is modelled', () => {
    const text =
      'mp.messaging.outgoing.paid.acks=all\nmp.messaging.outgoing.paid.merge=true\nmp.messaging.outgoing.seen.merge=true';
    expect(producersOf({ 'application.properties': text })).toEqual(['paid all idempotent', 'seen 1']);
  });

  test("Quarkus's Streams has no channel", () => {
    const text = 'quarkus.kafka-streams.topics=in\nkafka-streams.commit.interval.ms=10\nkafka.bootstrap.servers=k:9092';
    expect(producersOf({ 'application.properties': text })).toEqual(['app all idempotent']);
  });

  test.each([
    ['tick;store', 'app 1'],
    ['store', 'app all idempotent'],
  ])('the Cloud Stream functions %s', (functions, producer) => {
    const text = `spring.cloud.function.definition=${functions}\nspring.cloud.stream.bindings.store-in-0.destination=a`;
    expect(producersOf({ ORDERS, 'application.properties': text })).toEqual([producer]);
  });
});

describe('appsettings.json', () => {
  const BARE = '{ "Bus": { "BootstrapServers": "k:9092", "SaslPassword": "hunter2" } }';

  test("brokers alone give librdkafka's defaults, unless they are a consumer's", () => {
    expect(producersOf({ 'appsettings.json': BARE })).toEqual(['app all']);
    expect(JSON.stringify(read({ 'appsettings.json': BARE }))).not.toContain('hunter2');
    const consumer = BARE.replace('SaslPassword', 'GroupId');
    expect(producersOf({ ORDERS, 'appsettings.json': consumer })).toEqual(['app all idempotent']);
  });

  test('comments set nothing', () => {
    const text =
      '{ // ours\n "Bus": {\n "BootstrapServers": "ssl://k", // }\n // "Acks": "All",\n /* x */ "Acks": "Leader",\n }\n}';
    expect(producersOf({ 'appsettings.json': text })).toEqual(['app 1']);
  });

  test('one section may be pasted by itself', () => {
    expect(producersOf({ paste: `${ORDERS}"Kafka": {\n  "Acks": "None"\n},\n` })).toEqual(['app 0']);
  });

  test("production's file lies over the shared one, and development's is left out", () => {
    const files = {
      'appsettings.json': '{ "Bus": { "BootstrapServers": "k", "EnableIdempotence": true } }',
      'appsettings.Production.json': BARE,
      'appsettings.Development.json': '{ "Bus": { "Acks": "None" } }',
    };
    expect(producersOf(files)).toEqual(['app all idempotent']);
  });
});

describe('topics that the files only hint at', () => {
  test.each([
    ['seed', '[python, admin.py, topic, create, events]'],
    ['kafka-init', 'node setup.js'],
  ])('the script in the service %s is refused', (name, command) => {
    const compose = `services:\n  ${name}:\n    image: tools\n    command: ${command}\n`;
    expect(given({ ORDERS, compose }).problems).toMatchObject([{ format: 'script', line: 4 }]);
  });

  test.each([
    ['NAME    PARTITIONS  REPLICAS\nclicks  3  1', { code: 'unread-setting' }],
    ['TOPIC   PARTITIONS  REPLICATION FACTOR\nclicks  3  1', { code: 'unread-setting' }],
    ['helm install k chart --set provisioning.topics[0].name=clicks', { format: 'helm' }],
  ])('%s is not skipped in a paste', (text, problem) => {
    expect(given({ paste: ORDERS + text }).problems).toMatchObject([problem]);
  });

  test("the verdict names the topics that were cut from kcat's output", () => {
    const assumed = (count: number) => {
      const text = ` ${count} topics:\n  topic "a" with 1 partitions:\n    partition 0, leader 1, replicas: 1,2,3, isrs: 1,2,3\n`;
      return caveatsOf(read({ text }), ['loss']).assumed.filter(({ code }) => code === 'topics-missing');
    };
    expect(assumed(5)).toMatchObject([{ count: 4, line: 1 }]);
    expect(assumed(1)).toEqual([]);
  });

  test.each([
    ['replication.factor: 1', 'copy.mirrored 1/1'],
    ['refresh.topics.interval.seconds: 60', 'copy.mirrored 2/1'],
  ])("MirrorMaker's topics with %s", (config, shape) => {
    const mirror = `kind: KafkaMirrorMaker2\nmetadata: { name: copy }\nspec:\n  mirrors:\n    - sourceConnector:\n        config: { ${config} }\n`;
    expect(shapesOf({ ORDERS, mirror })).toContain(shape);
  });
});

test.each([
  ['replicationFactor', 'application-streams 1/1'],
  ['configuration.replication.factor', 'application-changelog 1/1'],
])("the Kafka Streams binder's %s", (name, shape) => {
  const text = `spring.cloud.stream.kafka.streams.binder.${name}=1`;
  expect(shapesOf({ ORDERS, 'application.properties': text })).toContain(shape);
});

test("an older kafka-configs.sh's cluster default outranks the file", () => {
  const dynamic = 'Default config for brokers in the cluster are:\n  min.insync.replicas=2 sensitive=false synonyms={}';
  const server = 'broker.id=1\nmin.insync.replicas=1';
  expect(shapesOf({ server, dynamic })).toEqual(['events 1/2']);
});

describe('manifests', () => {
  const kafka = (type: string) =>
    `kind: Kafka\nspec:\n  kafka:\n    replicas: 3\n    storage:\n      type: jbod\n      volumes:\n        - type: ${type}\n`;
  const gapsOf = (text: string) => caveatsOf(read({ text }), ['loss']).gaps.map(({ gap }) => gap);

  test('disks that go with their pods are no all-clear', () => {
    expect(gapsOf(kafka('ephemeral'))).toEqual(['ephemeral-storage']);
    expect(gapsOf(kafka('persistent-claim'))).toEqual([]);
  });

  test("Debezium's image names ZooKeeper with no prefix", () => {
    const text = 'services:\n  k:\n    image: debezium/kafka\n    environment: [ZOOKEEPER_CONNECT=z:2181]\n';
    expect(read({ text }).features).toEqual({ 'eligible.leader.replicas.version': 0 });
  });

  test.each([
    ['', []],
    ['  - topics.yaml\n', [{ format: 'kustomize', line: 4 }]],
    ['patches:\n  - path: smaller.yaml\n', [{ format: 'kustomize', line: 4 }]],
  ])('a Kustomization with %j', (more, problems) => {
    const kustomization = `kind: Kustomization\nresources:\n  - kafka.yaml\n${more}`;
    expect(given({ 'kafka.yaml': kafka('persistent-claim'), kustomization }).problems).toMatchObject(problems);
  });
});
