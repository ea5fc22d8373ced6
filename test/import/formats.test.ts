import { isExperimentText } from '@offset-zero/sim';
import { describe, expect, test } from 'vitest';
import { type Files, given, producersOf, read, shapesOf } from './named-files.ts';
import { codes, listing, paste } from './support.ts';

const ORDERS = listing('orders', [[1, 2, 3]], 'min.insync.replicas=2');
const compose = (image: string, variables: string, more = '') =>
  `services:\n${[1, 2, 3].map((id) => `  k${id}:\n    image: ${image}\n    environment: { KAFKA_NODE_ID: ${id}, ${variables} }\n`).join('')}${more}`;
const COPIES = 'KAFKA_DEFAULT_REPLICATION_FACTOR: 3';
const SAFE = `${COPIES}, KAFKA_MIN_INSYNC_REPLICAS: 2`;
const pod = (image: string, rest: string, volumes = '[]') =>
  `kind: StatefulSet\nmetadata: { name: billing }\nspec:\n  replicas: 3\n  template:\n    spec:\n      volumes: ${volumes}\n      containers:\n      - image: ${image}\n        ${rest}\n`;
const topic = (spec: string) =>
  `apiVersion: kafka.strimzi.io/v1beta2\nkind: KafkaTopic\nmetadata: { name: orders }\nspec: { ${spec} }\n`;
const node = (id: number, roles: string, more = '') =>
  `node.id=${id}\nprocess.roles=${roles}\ndefault.replication.factor=3\n${more}`;
const dynamic = (owner: string, minimum: number) =>
  `${owner} are:\n  min.insync.replicas=${minimum} sensitive=false synonyms={}\n`;

describe('producers', () => {
  test.each<[string, Files, string[]]>([
    [
      'each Spring profile that may be chosen',
      {
        'application.yml': 'spring:\n  kafka:\n    producer:\n      acks: all',
        'application-prod.properties': 'spring.kafka.producer.acks=1',
      },
      ['application all idempotent', 'application-prod 1'],
    ],
    [
      'no development profile where another is active',
      {
        'application.properties':
          'spring.profiles.active=prod\nspring.kafka.producer.acks=all\n#---\nspring.config.activate.on-profile=dev\nspring.kafka.producer.acks=0',
      },
      ['app all idempotent'],
    ],
    [
      "Spring's map of properties over its own fields",
      {
        'a.properties':
          'spring.kafka.producer.properties.acks=1\nspring.kafka.producer.acks=all\nspring.kafka.properties.acks=0',
      },
      ['app 1'],
    ],
    [
      'a variable over its default',
      { 'a.properties': `spring.kafka.producer.acks=\${MODE:all}`, '.env': 'MODE=0' },
      ['app 0'],
    ],
    [
      'two applications in a paste',
      { paste: 'spring:\n  kafka.producer.acks: 1\n---\nspring:\n  kafka.producer.acks: all' },
      ['app 1', 'app-2 all idempotent'],
    ],
    [
      'each binding of Spring Cloud Stream',
      {
        'a.properties':
          'spring.cloud.stream.bindings.a-out-0.destination=a\nspring.cloud.stream.bindings.b-out-0.destination=b\nspring.cloud.stream.kafka.bindings.a-out-0.producer.configuration.acks=all',
      },
      ['a-out-0 all idempotent', 'b-out-0 1'],
    ],
    [
      "a named binder's own environment",
      {
        'a.properties':
          'spring.cloud.stream.kafka.binder.required-acks=all\nspring.cloud.stream.bindings.output.binder=east\nspring.cloud.stream.binders.east.type=kafka\nspring.cloud.stream.binders.east.environment.spring.cloud.stream.kafka.binder.required-acks=0',
      },
      ['app 0'],
    ],
    [
      "Quarkus's channels in YAML",
      {
        'application.yml':
          '"%prod":\n  kafka:\n    acks: all\nmp:\n  messaging:\n    outgoing:\n      a: { topic: a }\n      b: { acks: 0 }\n      c: { connector: smallrye-amqp }',
      },
      ['a all idempotent', 'b 0'],
    ],
    [
      "a connector's overrides, on its worker",
      {
        'worker.properties': 'key.converter=x\nproducer.enable.idempotence=true',
        'source.json': '{"name":"s","config":{"connector.class":"x","producer.override.enable.idempotence":"false"}}',
      },
      ['worker all idempotent', 'source all'],
    ],
    [
      'exactly-once in Connect',
      { 'w.properties': 'key.converter=x\nexactly.once.source.support=enabled' },
      ['app all idempotent'],
    ],
    ["librdkafka's short timeout", { 'a.conf': 'message.timeout.ms=5000\nlinger.ms=0.5' }, ['app all']],
    [
      "an application's own prefix",
      { 'a.yml': 'shop:\n  kafka:\n    producer:\n      acks: 1\n    consumer:\n      retries: 0' },
      ['app 1'],
    ],
    [
      'an option of the JVM',
      { 'a.yaml': pod('shop', 'env: [{ name: JAVA_OPTS, value: -Xmx1g -Dspring.kafka.producer.acks=0 }]') },
      ['app 0'],
    ],
    [
      'a file in a ConfigMap',
      {
        'a.yaml':
          'kind: ConfigMap\ndata:\n  application.yml: |\n    spring:\n      kafka:\n        producer:\n          acks: 1\n',
      },
      ['app 1'],
    ],
    [
      "Maven's placeholders elsewhere in the file",
      { 'a.yml': 'spring:\n  profiles.active: @profile@\n  kafka.producer.acks: 1' },
      ['app 1'],
    ],
    [
      'a file for every librdkafka client',
      { 'a.conf': 'bootstrap.servers=k\nsasl.mechanisms=PLAIN\nsession.timeout.ms=45000' },
      ['app all'],
    ],
    ['an env list by itself', { paste: '- name: SPRING_KAFKA_PRODUCER_ACKS\n  value: "1"' }, ['app 1']],
  ])('%s', (_, files, expected) => {
    expect(producersOf(files)).toEqual(expected);
  });
});

describe('topics', () => {
  test.each<[string, Files, string[]]>([
    ['Bitnami ignores the plain prefix', { 'c.yml': compose('bitnami/kafka', SAFE) }, ['events 3/1']],
    [
      "Apache's image ignores Bitnami's",
      { 'c.yml': compose('apache/kafka', `${COPIES}, KAFKA_CFG_MIN_INSYNC_REPLICAS: 2`) },
      ['events 3/1'],
    ],
    [
      'KAFKA_CREATE_TOPICS',
      { 'c.yml': compose('wurstmeister/kafka', 'KAFKA_CREATE_TOPICS: "a:2:3,b:1:1:compact"') },
      ['a 3/1', 'b 1/1'],
    ],
    [
      'an override file',
      {
        'compose.override.yml': 'services:\n  k2:\n    environment: [KAFKA_MIN_INSYNC_REPLICAS=1]',
        'compose.yml': compose('apache/kafka', SAFE),
      },
      ['events 3/1'],
    ],
    [
      'a mounted server.properties',
      {
        'k.yaml': `${pod('kafka', 'command: [kafka-server-start.sh, /etc/server.properties, --override, min.insync.replicas=2]', '[{ configMap: { name: conf } }]')}---\nkind: ConfigMap\nmetadata: { name: conf }\ndata:\n  server.properties: |\n    default.replication.factor=3\n`,
      },
      ['events 3/2'],
    ],
    [
      'a script',
      {
        'topics.sh':
          '#!/bin/sh\nfor t in a b; do\n  kafka-topics.sh --create --topic "$t" \\\n    --replication-factor=2\ndone',
      },
      ['events 2/1'],
    ],
    [
      "a binder's topics",
      {
        'a.properties':
          'spring.cloud.stream.bindings.output.destination=a\nspring.cloud.stream.kafka.binder.replication-factor=2',
      },
      ['a 2/1'],
    ],
    [
      'a KafkaTopic beside a listing',
      { list: ORDERS, 't.yaml': topic('topicName: logs, replicas: 2') },
      ['orders 3/2', 'logs 2/1'],
    ],
    [
      'a listing after the command that made the topic',
      { paste: `$ kafka-topics.sh --create --topic orders --replication-factor 1\n${ORDERS}` },
      ['orders 3/2'],
    ],
    [
      "kcat's JSON",
      {
        'k.json':
          '{"originating_broker":{"id":1},"brokers":[{"id":1}],"topics":[{"topic":"a","partitions":[{"partition":0,"leader":1,"replicas":[{"id":1}],"isrs":[{"id":1}]}]}]}',
      },
      ['a 1/1'],
    ],
    ["an application's own topics", { 'a.yml': 'app:\n  topics:\n    orders:\n      replicas: 1' }, ['orders 1/1']],
    [
      "Kafka Streams' own topics",
      { 's.properties': 'application.id=a\nbootstrap.servers=k\nreplication.factor=2' },
      ['changelog 2/1'],
    ],
    [
      "a start script's variables",
      {
        'k.yaml': pod(
          'apache/kafka',
          'args: ["export KAFKA_DEFAULT_REPLICATION_FACTOR=3; exec /etc/kafka/docker/run"]',
        ),
      },
      ['events 3/1'],
    ],
    [
      'a command in a comment',
      {
        'server.properties': `${node(1, 'broker')}# kafka-topics.sh --create --topic a --replication-factor 1\nmin.insync.replicas=2`,
      },
      ['events 3/2'],
    ],
    [
      'a mounted folder',
      {
        'c.yml': compose('apache/kafka', COPIES).replaceAll(
          '    image',
          '    volumes: ["./conf:/mnt/shared/config"]\n    image',
        ),
        'conf/server.properties': 'min.insync.replicas=2',
      },
      ['events 3/2'],
    ],
    [
      'a script in a ConfigMap',
      {
        'k.yaml': `${pod('apache/kafka', 'command: [sh, /init.sh]')}---\nkind: ConfigMap\ndata:\n  init.sh: kafka-topics.sh --create --topic a --replication-factor 2`,
      },
      ['a 2/1'],
    ],
    ['Markdown bold', { list: listing('a', [[1, 2, 3]], 'segment.ms=5,**min.insync.replicas=2**') }, ['a 3/2']],
    [
      "a file that leaves the minimum out has Kafka's",
      { a: node(1, 'broker', 'min.insync.replicas=2'), b: node(2, 'broker') },
      ['events 3/1'],
    ],
    [
      "the controller's minimum is the cluster's",
      { a: node(1, 'broker', 'min.insync.replicas=2'), b: node(9, 'controller') },
      ['events 3/1'],
    ],
    [
      'but not before the ELR',
      {
        'c.yml': compose(
          'apache/kafka:3.9.1',
          SAFE,
          '  c:\n    image: apache/kafka:3.9.1\n    environment: { KAFKA_PROCESS_ROLES: controller }',
        ),
      },
      ['events 3/2'],
    ],
    [
      'a dynamic default outranks the files',
      { a: node(1, 'broker'), b: node(9, 'controller'), c: dynamic('Default configs for brokers in the cluster', 2) },
      ['events 3/2'],
    ],
    [
      "one broker's dynamic value is not the others'",
      { a: node(1, 'broker'), c: dynamic('Dynamic configs for broker 1', 2) },
      ['events 3/1'],
    ],
    [
      "every broker's dynamic value outranks the default",
      {
        list: listing('a', [[1, 2]]),
        c:
          dynamic('Default configs for brokers in the cluster', 1) +
          [1, 2].map((id) => dynamic(`Dynamic configs for broker ${id}`, 2)).join(''),
      },
      ['a 2/2'],
    ],
    [
      "a topic's value outranks them all",
      { list: ORDERS, c: dynamic('Default configs for brokers in the cluster', 3) },
      ['orders 3/2'],
    ],
  ])('%s', (_, files, expected) => {
    expect(shapesOf(files)).toEqual(expected);
  });

  test('a partition that is offline or under its minimum is a finding, with its row', () => {
    const text = listing(
      'a',
      [
        [1, 2, 3],
        [2, 3, 1],
        [3, 1, 2],
      ],
      'min.insync.replicas=2',
    )
      .replace('Isr: 1,2,3', 'Isr: 1,2')
      .replace('Isr: 2,3,1', 'Isr: 2')
      .replace('Leader: 3', 'Leader: none');
    expect(read({ list: text + listing('single', [[1]], 'min.insync.replicas=2') }).present).toEqual([
      { state: 'under-minimum', topic: 'a', partitions: [1], file: 'list', line: 3 },
      { state: 'offline', topic: 'a', partitions: [2], file: 'list', line: 4 },
    ]);
  });
});

test.each<[string, string, object]>([
  ['main.tf', '# Topics\nresource "kafka_topic" "a" {\n}', { code: 'foreign-format', format: 'terraform', line: 2 }],
  ['prod.yaml', 'controller:\n  replicaCount: 3', { code: 'foreign-format', format: 'helm' }],
  ['t.yaml', topic('replicas: {{ .Values.copies }}'), { code: 'foreign-format', format: 'helm', line: 4 }],
  [
    't.sh',
    'kafka-topics.sh --create --topic a --replication-factor $COPIES',
    { code: 'foreign-format', format: 'script' },
  ],
  ['t.sh', 'kafka-topics.sh --create --topic a $OPTIONS', { code: 'foreign-format', format: 'script' }],
  [
    'c.yml',
    compose('apache/kafka', SAFE, '  init:\n    image: apache/kafka\n    command: /init.sh'),
    { code: 'foreign-format', format: 'script', line: 13 },
  ],
  [
    'c.yml',
    `include: [kafka.yml]\n${compose('apache/kafka', SAFE)}`,
    { code: 'foreign-format', format: 'compose', line: 1 },
  ],
  [
    't.yaml',
    'apiVersion: platform.confluent.io/v1beta1\nkind: KafkaTopic',
    { code: 'foreign-format', format: 'operator' },
  ],
  ['c.yml', 'services:\n  k:\n    image: apache/kafka\n    env_file: k.env', { code: 'missing-file', line: 4 }],
  [
    'c.yml',
    'services:\n  k:\n    image: apache/kafka\n    volumes: ["./s.properties:/etc/kafka/server.properties"]',
    { code: 'missing-file', line: 4 },
  ],
  ['k.yaml', pod('apache/kafka', 'envFrom: [{ configMapRef: { name: other } }]'), { code: 'missing-file', line: 10 }],
  [
    'k.yaml',
    pod('shop', 'env: [{ name: SPRING_KAFKA_PRODUCER_ACKS, valueFrom: { secretKeyRef: { name: a } } }]'),
    { code: 'placeholder', line: 10 },
  ],
  [
    'k.yaml',
    pod('apache/kafka', 'env: [{ name: KAFKA_BROKER_RACK, valueFrom: { fieldRef: {} } }]'),
    { code: 'placeholder', name: 'KAFKA_BROKER_RACK' },
  ],
  [
    'c.yml',
    'services:\n  k:\n    image: apache/kafka\n    environment: [KAFKA_MIN_INSYNC_REPLICAS]',
    { code: 'placeholder', line: 4 },
  ],
  ['a.yml', `spring:\n  kafka.producer.acks: \${ACKS}`, { code: 'placeholder', line: 2 }],
  [
    'c.yml',
    `services:\n  k:\n    image: apache/kafka\n    environment: { ${COPIES} }`,
    { code: 'too-few-brokers', factor: 3, brokers: 1 },
  ],
  [
    'a.properties',
    'spring.kafka.producer.acks=all\nspring.kafka.producer.enable-idempotence=false',
    { code: 'unread-setting', setting: 'enable.idempotence', line: 2 },
  ],
  ['a.yml', 'spring:\n  kafka.producer.acks: {{ acks }}', { code: 'placeholder', line: 2 }],
  ['a.yml', 'spring:\n  kafka.producer.acks: [1]', { code: 'unread-setting', line: 2 }],
  ['t.yaml', topic('replicas: 1').replace('KafkaTopic', 'Kafkatopic'), { code: 'unrecognised', line: 1 }],
  ['k.yaml', pod('apache/kafka', 'command: [sh, /init.sh]'), { code: 'foreign-format', format: 'script', line: 10 }],
  [
    't.sh',
    'kafka-topics.sh --create --topic a --config min.insync.replicas=2 && kafka-configs.sh --alter --add-config min.insync.replicas=1',
    { code: 'foreign-format', format: 'script' },
  ],
  ['filebeat.yml', 'output.kafka:\n  required_acks: 1', { code: 'unread-setting', setting: 'acks', line: 2 }],
  [
    'paste',
    `${ORDERS}props.put(ProducerConfig.ACKS_CONFIG, "1");`,
    { code: 'unread-setting', setting: 'acks', line: 3 },
  ],
  [
    'paste',
    `${ORDERS}$ kafka-configs.sh --alter --topic orders --add-config min.insync.replicas=1`,
    { code: 'unread-setting', line: 3 },
  ],
  ['paste', `${ORDERS}\nPARTITION  LEADER  EPOCH  REPLICAS`, { code: 'unread-setting', setting: 'replicas', line: 4 }],
  [
    'paste',
    `${ORDERS}Topic: logs PartitionCount: 1 ReplicationFactor: 1 Configs: `,
    { code: 'no-partitions', line: 3 },
  ],
  ['paste', `${ORDERS}listeners=x\nbroker.rack=a`, { code: 'rack-without-id', line: 4 }],
  ['paste', `${ORDERS}${topic('replicas: 1')}`, { code: 'declared-twice', topic: 'orders' }],
  ['paste', 'bootstrap.servers=a\nacks=1\n\nacks=all\nbootstrap.servers=b', { code: 'ambiguous-paste', line: 4 }],
  [
    'paste',
    'bootstrap.servers=a\n\nenable.idempotence=true\nbootstrap.servers=b',
    { code: 'ambiguous-paste', line: 3 },
  ],
  [
    'paste',
    'spring:\n  kafka.producer.acks: 1\nspring:\n  kafka.producer.acks: all',
    { code: 'ambiguous-paste', line: 3 },
  ],
  [
    'k.yaml',
    'kind: Kafka\nmetadata:\n  name: a\n---\nkind: Kafka\nmetadata:\n  name: b',
    { code: 'two-clusters', line: 5 },
  ],
  ['a.yml', 'spring:\n  kafka:\n    producer:\n      acks: 1\n     retries: 2', { code: 'broken-yaml', line: 5 }],
  [
    'a.yml',
    `a0:\n  b: &a0 [1, 1]\n${Array.from({ length: 40 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]\n`).join('')}`,
    { code: 'broken-yaml' },
  ],
])('refuses %s: %j', (file, text, problem) => {
  expect(given({ [file]: text }).problems).toMatchObject([{ file, ...problem }]);
});

test("an application's brokers and topics don't make its file an experiment", () => {
  expect(isExperimentText('app:\n  brokers: k1:9092\n  topics: orders')).toBe(false);
});

test("a broker's log may mention a topic's settings", () => {
  const logged =
    '[2025-01-02 03:04:05,678] INFO Created log for partition a-0 with properties {min.insync.replicas=1}\n';
  expect(codes(paste(logged + ORDERS).problems)).toEqual([]);
});
