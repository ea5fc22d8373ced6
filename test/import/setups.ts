import { listing } from './support.ts';

/** All that a verdict hangs on. */
export interface Setup {
  factor: number;
  minimum: number;
  unclean: boolean;
  racks: string[];
  acks: string;
  idempotence: boolean;
}

export const SAFE: Setup = {
  factor: 3,
  minimum: 2,
  unclean: false,
  racks: ['a', 'b', 'c'],
  acks: 'all',
  idempotence: true,
};
export const SECRET = 'Zq9xWv7';

type Files = Record<string, string>;

const each = ({ racks }: Setup, write: (id: number, rack: string) => string): string =>
  racks.map((rack, index) => write(index + 1, rack)).join('');
const ids = ({ factor }: Setup): number[] => [1, 2, 3].slice(0, factor);
const endpoints = (s: Setup): string => each(s, (id, rack) => `k${id}:9092 (id: ${id} rack: ${rack}) -> (\n`);
const durability = (s: Setup): string =>
  `min.insync.replicas=${s.minimum}\nunclean.leader.election.enable=${s.unclean}\n`;

/** One cluster, in each format that describes one. Every file that can hold a password has one. */
export const CLUSTERS: Record<string, (s: Setup) => Files> = {
  listing: (s) => ({
    'topics.txt': listing('orders', [ids(s)], durability(s).trim().replace('\n', ',')),
    'racks.txt': endpoints(s),
  }),
  kcat: (s) => ({
    'metadata.txt': `Metadata for all topics (from broker 1: k1:9092/1):
 3 brokers:
${each(s, (id) => `  broker ${id} at k${id}:9092\n`)} 1 topics:
  topic "orders" with 1 partitions:
    partition 0, leader 1, replicas: ${ids(s)}, isrs: ${ids(s)}
`,
    'configs.txt': `Dynamic configs for topic orders are:\n${durability(s).replace(/^(.+)$/gm, '  $1 sensitive=false synonyms={}')}`,
    'racks.txt': endpoints(s),
  }),
  properties: (s) =>
    Object.fromEntries(
      s.racks.map((rack, index) => [
        `server-${index + 1}.properties`,
        `node.id=${index + 1}\nbroker.rack=${rack}\nssl.key.password=${SECRET}\ndefault.replication.factor=${s.factor}\n${durability(s)}`,
      ]),
    ),
  'Compose with anchors': (s) => ({
    'compose.yaml': `name: shop
x-kafka: &kafka
  image: confluentinc/cp-kafka:8.1.0
  healthcheck:
    test: ["CMD-SHELL", "kafka-topics --bootstrap-server localhost:9092 --list"]
    retries: 0
x-env: &env
  KAFKA_PROCESS_ROLES: 'broker,controller'
  KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: \${REPLICATION_FACTOR:-3}
  KAFKA_TRANSACTION_STATE_LOG_MIN_ISR: 1
  KAFKA_DEFAULT_REPLICATION_FACTOR: \${COPIES:?}
  KAFKA_MIN_INSYNC_REPLICAS: 3
  KAFKA_UNCLEAN_LEADER_ELECTION_ENABLE: "\${UNCLEAN:-${s.unclean}}"
  KAFKA_SSL_KEY_PASSWORD: \${KEY_PASSWORD}

services:
${each(
  s,
  (id, rack) => `  kafka-${id}:
    <<: *kafka
    environment:
      <<: *env
      KAFKA_NODE_ID: ${id}
      KAFKA_BROKER_RACK: ${rack}
      KAFKA_MIN_INSYNC_REPLICAS: ${s.minimum} # overrides the anchor's
`,
)}  ui:
    image: provectuslabs/kafka-ui
    env_file: ui.env
    environment:
      KAFKA_CLUSTERS_0_BOOTSTRAPSERVERS: kafka-1:9092
`,
    '.env': `COPIES="${s.factor}"\nKEY_PASSWORD=${SECRET}\n`,
  }),
  'Compose with Bitnami and a script': (s) => ({
    'docker-compose.yml': `version: "3.8"
services:
${each(
  s,
  (id, rack) => `  k${id}:
    image: docker.io/bitnami/kafka:latest
    env_file:
      - ./env/kafka.env
    environment:
      - KAFKA_CFG_NODE_ID=${id}
      - "KAFKA_CFG_BROKER_RACK=${rack}"
`,
)}  init:
    image: docker.io/bitnami/kafka:latest
    entrypoint: ["/bin/sh", "-c"]
    command: |
      "
      # waits for the brokers
      kafka-topics.sh --bootstrap-server k1:9092 --list
      kafka-topics.sh --bootstrap-server k1:9092 --create --if-not-exists \\
        --topic orders --replication-factor ${s.factor} --config min.insync.replicas=${s.minimum}
      "
`,
    'env/kafka.env': `KAFKA_CLIENT_PASSWORDS=${SECRET}\nKAFKA_CFG_UNCLEAN_LEADER_ELECTION_ENABLE=${s.unclean}\n`,
  }),
  Kubernetes: (s) => ({
    'kafka.yaml': `apiVersion: v1
kind: ConfigMap
metadata: { name: common }
data:
  KAFKA_DEFAULT_REPLICATION_FACTOR: "${s.factor}"
  MIN_ISR: "${s.minimum}"
---
apiVersion: v1
kind: Secret
metadata: { name: keys }
stringData:
  password: ${SECRET}
${each(
  s,
  (id, rack) => `---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: kafka-${id}
spec:
  replicas: 1
  template:
    spec:
      containers:
      - name: kafka
        image: apache/kafka:4.1.0
        envFrom:
        - configMapRef:
            name: common
        env:
        - name: KAFKA_NODE_ID
          valueFrom:
            fieldRef:
              fieldPath: metadata.labels['apps.kubernetes.io/pod-index']
        - name: ZONE
          value: ${rack}
        - name: KAFKA_BROKER_RACK
          value: $(ZONE)
        - name: KAFKA_MIN_INSYNC_REPLICAS
          valueFrom:
            configMapKeyRef: { name: common, key: MIN_ISR }
        - { name: KAFKA_UNCLEAN_LEADER_ELECTION_ENABLE, value: "${s.unclean}" }
        - name: KAFKA_SSL_KEY_PASSWORD
          value: ${SECRET}
`,
)}`,
  }),
  Strimzi: (s) => ({
    'cluster.yaml': `${each(
      s,
      (id, rack) => `apiVersion: kafka.strimzi.io/v1beta2
kind: KafkaNodePool
metadata:
  name: pool-${id}
spec:
  replicas: 1
  roles:
    - controller
    - broker
  template:
    pod:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - { key: topology.kubernetes.io/zone, operator: In, values: [${rack}] }
---
`,
    )}apiVersion: kafka.strimzi.io/v1beta2
kind: Kafka
metadata:
  name: shop
spec:
  kafka:
    version: 4.1.0
    rack:
      topologyKey: topology.kubernetes.io/zone
    config:
      offsets.topic.replication.factor: 3
      transaction.state.log.min.isr: 2
      default.replication.factor: 3
      min.insync.replicas: 2
      unclean.leader.election.enable: ${s.unclean}
      ssl.key.password: ${SECRET}
`,
    'topic.yaml': `apiVersion: kafka.strimzi.io/v1beta2
kind: KafkaTopic
metadata:
  name: orders
  labels:
    strimzi.io/cluster: shop
spec:
  partitions: 1
  replicas: ${s.factor}
  config:
    min.insync.replicas: "${s.minimum}"
`,
  }),
};

const JAAS = `org.apache.kafka.common.security.plain.PlainLoginModule required username="app" password="${SECRET}";`;

/** One producer, in each format that describes one. */
export const PRODUCERS: Record<string, (s: Setup) => Files> = {
  Java: (s) => ({
    'producer.properties': `acks=${s.acks}\nenable.idempotence=${s.idempotence}\nsasl.jaas.config=${JAAS}\n`,
  }),
  librdkafka: (s) => ({
    'client.conf': `metadata.broker.list=k1:9092\nsasl.password=${SECRET}\nmessage.max.bytes=900000\nrequest.required.acks=${s.acks}\n${s.idempotence ? 'enable.idempotence=true\n' : ''}`,
  }),
  '.NET': (s) => ({
    'appsettings.json': JSON.stringify(
      {
        Kafka: {
          SaslPassword: SECRET,
          Acks: { all: 'All', 1: 'Leader', 0: 'None' }[s.acks],
          EnableIdempotence: s.idempotence || undefined,
        },
      },
      null,
      2,
    ),
  }),
  'Spring properties': (s) => ({
    'application.properties': `server.port=8080\nlog.level=info\napp.acks=${s.acks}\nspring.kafka.producer.acks=\${app.acks}\nspring.kafka.producer.batchSize=32KB\nspring.kafka.producer.properties[enable.idempotence]=${s.idempotence}\nspring.kafka.ssl.key-password=${SECRET}\n`,
  }),
  'Spring YAML with a profile': (s) => ({
    'application.yml': `spring:
  profiles:
    active: prod
  datasource:
    password: ${SECRET}
  kafka:
    properties:
      sasl.jaas.config: >-
        ${JAAS}
    producer:
      acks: 0
---
spring:
  config:
    activate:
      on-profile: prod
  kafka:
    producer:
      acks: \${ACKS:${s.acks.replace('all', '-1')}}
      properties:
        "[enable.idempotence]": ${s.idempotence}
`,
  }),
  'Spring variables': (s) => ({
    'app.env': `export SPRING_KAFKA_PRODUCER_ACKS='${s.acks}'\nSPRING_KAFKA_PRODUCER_PROPERTIES_ENABLE_IDEMPOTENCE=${s.idempotence}\nSPRING_KAFKA_SSL_KEY_PASSWORD=${SECRET}\n`,
  }),
  'Spring Cloud Stream': (s) => ({
    'application.yaml': `spring:
  cloud:
    stream:
      bindings:
        paid-in-0: { destination: payments, group: shop }
        placeOrder-out-0:
          destination: orders
      kafka:
        binder:
          brokers: k1:9092
${s.acks === '1' ? '' : `          requiredAcks: ${s.acks}\n`}          configuration:
            ssl.key.password: ${SECRET}
        bindings:
          placeOrder-out-0:
            producer:
              configuration:
                enable.idempotence: ${s.idempotence}
`,
  }),
  Quarkus: (s) => ({
    'application.properties': `quarkus.http.port=8080\nkafka.sasl.jaas.config=${JAAS}\nmp.messaging.outgoing.new-orders.connector=smallrye-kafka\n%dev.mp.messaging.outgoing.new-orders.acks=0\n${s.acks === '1' ? '' : `%prod.mp.messaging.outgoing.new-orders.acks=${s.acks}\n`}kafka.enable.idempotence=${s.idempotence}\n`,
  }),
  Connect: (s) => ({
    'connect-distributed.properties': `bootstrap.servers=k1:9092\ngroup.id=connect\nconfig.storage.topic=configs\nconfig.storage.replication.factor=1\nproducer.ssl.key.password=${SECRET}\nproducer.acks=${s.acks}\n${s.idempotence ? 'producer.enable.idempotence=true\n' : ''}`,
  }),
  'Connect in Compose': (s) => ({
    'connect.yaml': `services:
  connect:
    image: confluentinc/cp-kafka-connect:8.1.0
    environment:
      CONNECT_BOOTSTRAP_SERVERS: k1:9092
      CONNECT_OFFSET_STORAGE_REPLICATION_FACTOR: 1
      CONNECT_PRODUCER_SSL_KEY_PASSWORD: ${SECRET}
      CONNECT_PRODUCER_ACKS: "${s.acks}"
${s.idempotence ? '      CONNECT_PRODUCER_ENABLE_IDEMPOTENCE: "true"\n' : ''}`,
  }),
};
