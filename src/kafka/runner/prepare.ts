import { readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { parseExperiment } from '@offset-zero/sim';
import { cached, type Installation, install, runTool } from './install.ts';
import { LIGHT_JVM } from './jvm.ts';
import { runOnKafka } from './run.ts';

/** Touches the code that most runs need. */
const REHEARSAL = `
format: 1
brokers: 2
topics: { t: { replicas: [[1, 2]] } }
producers: { p: {} }
consumers: { c: { topic: t } }
steps:
  - send: { by: p, to: t, value: v, flush: true }
  - stop: 1
  - start: 1
  - poll: c
`;

/** Installs Kafka, and on first use builds the class-data archive that halves the work of each JVM's start. */
export async function prepareKafka(report: (news: string) => void): Promise<Installation> {
  const installation = await install(report);
  await cached(dirname(installation.archive), async (folder) => {
    report('Rehearsing once, to make later starts quick');
    await runOnKafka(parseExperiment(REHEARSAL), { ...installation, classListFolder: folder });
    const lists = (await readdir(folder)).map((name) => join(folder, name));
    const texts = await Promise.all(lists.map((file) => readFile(file, 'utf8')));
    // A killed process may leave half of its last line, and each numbers its classes differently.
    const lines = texts.flatMap((text) => text.split('\n').slice(0, -1)).filter((line) => !line.includes(' source: '));
    const merged = join(folder, 'classes.list');
    await writeFile(merged, `${[...new Set(lines.map((line) => line.replace(/ id: \d+.*/, '')))].join('\n')}\n`);
    const files = [
      `-XX:SharedClassListFile=${merged}`,
      `-XX:SharedArchiveFile=${join(folder, basename(installation.archive))}`,
    ];
    await runTool('java', [...LIGHT_JVM, '-Xshare:dump', ...files, '-cp', installation.libraries], '').catch(() =>
      report('This Java made no class-data archive, so its starts will be slower'),
    );
    await Promise.all([...lists, merged].map((file) => rm(file)));
  });
  return installation;
}
