import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { PACKAGE_ROOT } from '../../disk/package-root.ts';
import { KAFKA_VERSION } from '../version.ts';
import { RunnerError } from './errors.ts';
import { adopt } from './leftovers.ts';

const LEAST_JAVA = 17;
const BROKER = [`org.apache.kafka:kafka_2.13:${KAFKA_VERSION}`, 'org.slf4j:slf4j-simple:1.7.36'];
const SOURCES = join(PACKAGE_ROOT, 'src/kafka/java');
const INSTALL_JDK = `Install a JDK, version ${LEAST_JAVA} or later (apt install default-jdk, brew install openjdk, or https://adoptium.net), and put it on the PATH.`;
export const INSTALL_MAVEN =
  'Install Maven (apt install maven, brew install maven, or https://maven.apache.org), and put it on the PATH.';

export interface Installation {
  /** Kafka's jars. */
  libraries: string;
  /** Those, then the agent. */
  classPath: string;
  /** Where this Java's class-data archive is or will be. */
  archive: string;
}

function pomOf(artifacts: string[], withDependencies: boolean): string {
  const alone = '<exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>';
  const dependencies = artifacts.map((artifact) => {
    const [group, name, version] = artifact.split(':');
    const coordinates = `<groupId>${group}</groupId><artifactId>${name}</artifactId><version>${version}</version>`;
    return `<dependency>${coordinates}${withDependencies ? '' : alone}</dependency>`;
  });
  return `<project><modelVersion>4.0.0</modelVersion>
<groupId>offset-zero</groupId><artifactId>real-kafka</artifactId><version>1</version><dependencies>
${dependencies.join('\n')}
</dependencies></project>`;
}

const digest = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 12);

export const cacheFolder = (): string =>
  resolve(
    process.env.OFFSET_ZERO_CACHE || join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'offset-zero'),
  );

const kafkaCache = (): string => join(cacheFolder(), `kafka-${KAFKA_VERSION}`);

/** The jars of some `group:name:version`, fetched into the cache's folder of that name unless it is there. */
export async function fetchJars(
  name: string,
  artifacts: string[],
  report: (news: string) => void,
  { withDependencies = true } = {},
): Promise<string[]> {
  await mkdir(kafkaCache(), { recursive: true }).catch((error: Error) => {
    throw new RunnerError(`The cache folder can't be made (${error.message}). Name another in OFFSET_ZERO_CACHE.`);
  });
  const jars = await cached(join(kafkaCache(), name), async (folder) => {
    report(`Fetching the ${name} of Apache Kafka ${KAFKA_VERSION} from Maven Central into ${kafkaCache()}`);
    await writeFile(join(folder, 'pom.xml'), pomOf(artifacts, withDependencies));
    await runTool('mvn', ['-q', '-B', 'dependency:copy-dependencies', '-DoutputDirectory=.'], INSTALL_MAVEN, folder);
  });
  return filesIn(jars, '.jar');
}

/** Fetches Kafka and compiles the agent, unless the cache has them. */
export async function install(report: (news: string) => void): Promise<Installation> {
  const java = await javaVersion();
  const cache = kafkaCache();
  const libraries = (await fetchJars('jars', BROKER, report)).join(delimiter);
  const sources = await filesIn(SOURCES, '.java');
  const sourceText = await Promise.all(sources.map((file) => readFile(file, 'utf8')));
  const agent = await cached(join(cache, `agent-${digest(sourceText.join())}`), async (folder) => {
    report('Compiling the agent');
    const options = ['--release', String(LEAST_JAVA), '-proc:none', '-cp', libraries, '-d', folder];
    await runTool('javac', [...options, ...sources], INSTALL_JDK);
  });
  const archive = join(cache, `classes-${digest(java + libraries)}`, 'kafka.jsa');
  return { libraries, classPath: [libraries, agent].join(delimiter), archive };
}

async function filesIn(folder: string, ending: string): Promise<string[]> {
  const names = (await readdir(folder)).filter((name) => name.endsWith(ending));
  return names.sort().map((name) => join(folder, name));
}

/** Builds beside the target and renames, so that an interrupted or concurrent build leaves no half of it. */
export async function cached(target: string, build: (folder: string) => Promise<void>): Promise<string> {
  if (existsSync(target)) return target;
  const draft = await mkdtemp(`${target}.draft-`);
  try {
    await build(draft);
    await rename(draft, target).catch((error: unknown) => {
      if (!existsSync(target)) throw error;
    });
    return target;
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
}

async function javaVersion(): Promise<string> {
  const text = await runTool('java', ['-version'], INSTALL_JDK);
  const major = Number(/version "(?:1\.)?(\d+)/.exec(text)?.[1] ?? 0);
  if (major >= LEAST_JAVA) return text;
  throw new RunnerError(
    `Kafka ${KAFKA_VERSION} needs Java ${LEAST_JAVA}, and "java" is version ${major}. ${INSTALL_JDK}`,
  );
}

export function runTool(tool: string, args: string[], remedy: string, cwd?: string): Promise<string> {
  return new Promise((resolve, reject) => {
    const child = execFile(tool, args, { cwd, maxBuffer: 2 ** 26 }, (error, stdout, stderr) => {
      const output = `${stdout}${stderr}`.trim();
      if (!error) resolve(output);
      else if (error.code === 'ENOENT')
        reject(new RunnerError(`Running real Kafka needs "${tool}", which was not found. ${remedy}`));
      else reject(new RunnerError(`"${tool}" failed:\n${output.split('\n').slice(0, 12).join('\n')}`));
    });
    adopt(child);
  });
}
