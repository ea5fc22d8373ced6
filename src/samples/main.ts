import { mkdirSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { PACKAGE_ROOT } from '../disk/package-root.ts';
import { RunnerError } from '../kafka/runner/errors.ts';
import { KAFKA_VERSION } from '../kafka/version.ts';
import { openDesk } from './desk.ts';
import { fetchDistribution } from './distribution.ts';
import { planJobs, requirePrograms } from './plan.ts';
import { runJobs, type Verdict } from './run.ts';

const USAGE = 'Usage: npm run samples -- [CHAPTER|SAMPLE…] [--jobs N] [--logs FOLDER]';
const OPTIONS = {
  jobs: { type: 'string', default: '3' },
  logs: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
} as const;

function verdictText({ job, seconds, failure }: Verdict): string {
  const line = [
    failure ? 'FAILED' : 'ok    ',
    job.name.padEnd(16),
    `${seconds.toFixed(0).padStart(4)} s`,
    ...job.samples,
  ];
  return `${line.join('  ')}${failure ? `\n${failure}\n` : ''}`;
}

function countsText(verdicts: Verdict[]): string {
  const passed = verdicts.filter(({ failure }) => !failure).map(({ job }) => job);
  const blocks = passed.flatMap((job) => job.blocks);
  const samples = new Set(passed.flatMap((job) => job.samples));
  return `
Held on Kafka ${KAFKA_VERSION}, in ${process.uptime().toFixed(0)} s: blocks of commands ${blocks.length}, outputs ${blocks.filter(({ shown }) => shown).length}, samples ${samples.size}
${passed.length} passed, ${verdicts.length - passed.length} failed`;
}

async function main(): Promise<number> {
  const { values, positionals } = parseArgs({ allowPositionals: true, options: OPTIONS });
  if (values.help) {
    console.log(USAGE);
    return 0;
  }
  if (!/^[1-9]$/.test(values.jobs)) throw new RunnerError(`--jobs takes a number from 1 to 9.\n${USAGE}`);
  const jobs = planJobs(PACKAGE_ROOT, positionals);
  await requirePrograms(jobs);
  if (values.logs) mkdirSync(values.logs, { recursive: true });
  const distribution = await fetchDistribution(console.error);
  console.error(`Following the recipes of ${jobs.map(({ name }) => name).join(', ')}`);
  const verdicts: Verdict[] = [];
  await runJobs(
    jobs,
    Number(values.jobs),
    () => openDesk(distribution, values.logs),
    (verdict) => {
      verdicts.push(verdict);
      console.log(verdictText(verdict));
    },
  );
  console.log(countsText(verdicts));
  return verdicts.some(({ failure }) => failure) ? 1 : 0;
}

process.exitCode = await main().catch((error: NodeJS.ErrnoException) => {
  if (error instanceof RunnerError) console.error(error.message);
  else if (error.code?.startsWith('ERR_PARSE_ARGS')) console.error(`${error.message}\n${USAGE}`);
  else throw error;
  return process.exit(2);
});
