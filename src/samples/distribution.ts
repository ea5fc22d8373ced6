import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, delimiter, join } from 'node:path';
import { PACKAGE_ROOT } from '../disk/package-root.ts';
import { cacheFolder, fetchJars } from '../kafka/runner/install.ts';
import { LIGHT_JVM, QUICK_START } from '../kafka/runner/jvm.ts';
import { prepareKafka } from '../kafka/runner/prepare.ts';
import { KAFKA_VERSION } from '../kafka/version.ts';
import { SAMPLES_FOLDER } from '../site/build/remark-samples.ts';

/** Maven Central has Kafka's jars but not its archive, so this stands in for the unpacked folder. */
export interface Distribution {
  jars: string[];
  archive: string;
}

const TOOLS = 'org.apache.kafka.tools';

/** The class that each `bin/kafka-NAME.sh` starts. */
const MAIN_CLASSES = {
  'broker-api-versions': `${TOOLS}.BrokerApiVersionsCommand`,
  cluster: `${TOOLS}.ClusterTool`,
  configs: `${TOOLS}.ConfigCommand`,
  'console-consumer': `${TOOLS}.consumer.ConsoleConsumer`,
  'console-producer': `${TOOLS}.ConsoleProducer`,
  'consumer-groups': `${TOOLS}.consumer.group.ConsumerGroupCommand`,
  'dump-log': `${TOOLS}.DumpLogSegments`,
  features: `${TOOLS}.FeatureCommand`,
  'get-offsets': `${TOOLS}.GetOffsetShell`,
  'leader-election': `${TOOLS}.LeaderElectionCommand`,
  'metadata-quorum': `${TOOLS}.MetadataQuorumCommand`,
  'producer-perf-test': `${TOOLS}.ProducerPerformance`,
  'reassign-partitions': `${TOOLS}.reassign.ReassignPartitionsCommand`,
  'server-start': 'kafka.Kafka',
  storage: 'kafka.tools.StorageTool',
  topics: `${TOOLS}.TopicCommand`,
  transactions: `${TOOLS}.TransactionsCommand`,
  'verifiable-producer': `${TOOLS}.VerifiableProducer`,
};

/** The settings of Kafka's own file that matter to a recipe, but on loopback. */
const SERVER_PROPERTIES = `process.roles=broker,controller
node.id=1
controller.quorum.bootstrap.servers=localhost:9093
listeners=PLAINTEXT://localhost:9092,CONTROLLER://localhost:9093
controller.listener.names=CONTROLLER
log.dirs=/tmp/kraft-combined-logs
offsets.topic.replication.factor=1
transaction.state.log.replication.factor=1
transaction.state.log.min.isr=1
`;

const logLevel = (level: string): string => `-Dorg.slf4j.simpleLogger.defaultLogLevel=${level}`;
const quoted = (word: string): string => `'${word.replaceAll("'", `'\\''`)}'`;

export async function fetchDistribution(report: (news: string) => void): Promise<Distribution> {
  const { libraries, archive } = await prepareKafka(report);
  // Its other dependencies are the broker's, or serve tools that no recipe uses.
  const tools = await fetchJars('tools', [`org.apache.kafka:kafka-tools:${KAFKA_VERSION}`], report, {
    withDependencies: false,
  });
  // The class-data archive holds for any class path that begins with the one it was made from.
  return { jars: [...libraries.split(delimiter), ...tools], archive };
}

/** Lays out the folder in which a reader types, with the samples saved in it. */
export function unpack({ jars, archive }: Distribution, folder: string, localise: (text: string) => string): void {
  for (const name of ['bin', 'config', 'libs']) mkdirSync(join(folder, name), { recursive: true });
  for (const jar of jars) symlinkSync(jar, join(folder, 'libs', basename(jar)));
  writeFileSync(join(folder, 'config/server.properties'), localise(SERVER_PROPERTIES));
  for (const [name, mainClass] of Object.entries(MAIN_CLASSES)) {
    const words = [
      ...[...LIGHT_JVM, ...QUICK_START, `-XX:SharedArchiveFile=${archive}`],
      ...(name === 'server-start'
        ? [logLevel('info'), '-Dorg.slf4j.simpleLogger.logFile=System.out']
        : [logLevel('warn')]),
      ...['-cp', jars.join(delimiter), mainClass],
    ];
    const script = `#!/bin/sh\nunset JDK_JAVA_OPTIONS\nexec java ${words.map(quoted).join(' ')} "$@"\n`;
    writeFileSync(join(folder, `bin/kafka-${name}.sh`), script, { mode: 0o755 });
  }
  cpSync(join(PACKAGE_ROOT, SAMPLES_FOLDER), folder, { recursive: true });
}

/** The samples' JVMs start quickly too, and what a recipe downloads stays in the cache folder. */
export function terminalEnvironment(scratch: string): NodeJS.ProcessEnv {
  const downloads = join(cacheFolder(), 'samples');
  // `npm run` describes this project in variables that an npm inside the recipe would obey.
  const inherited = Object.entries(process.env).filter(([name]) => !/^npm_(?!config_registry)/.test(name));
  return {
    ...Object.fromEntries(inherited),
    TMPDIR: scratch,
    JDK_JAVA_OPTIONS: [
      ...LIGHT_JVM,
      ...QUICK_START,
      logLevel('error'),
      quoted(`-Dmaven.repo.local=${downloads}/maven`),
    ].join(' '),
    PIP_CACHE_DIR: join(downloads, 'pip'),
    npm_config_cache: join(downloads, 'npm'),
  };
}
