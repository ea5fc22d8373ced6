import { nearestName } from '@offset-zero/sim';
import { packageVersion } from '../disk/package-root.ts';
import { InputError } from '../i18n/english/input-error.ts';
import { type Command, EXIT, UsageError } from './command.ts';

/** Each loads only its own code: all of it would take as long as a small run. */
const COMMANDS = new Map<string, () => Promise<Command>>([
  ['serve', async () => (await import('./serve.ts')).serveCommand],
  ['workshop', async () => (await import('./workshop.ts')).workshopCommand],
  ['kit', async () => (await import('./kit.ts')).kitCommand],
  ['init', async () => (await import('./init.ts')).initCommand],
  ['validate', async () => (await import('./validate/command.ts')).validateCommand],
  ['run', async () => (await import('./run.ts')).runCommand],
  ['embed', async () => (await import('./embed.ts')).embedCommand],
  ['check', async () => (await import('./check/command.ts')).checkCommand],
  ['verify', async () => (await import('./verify.ts')).verifyCommand],
]);

function helpEntry(name: string, { usage, summary }: Command): string {
  return `  offset-zero ${name} ${usage}\n      ${summary}`;
}

async function help(): Promise<string> {
  const entries = await Promise.all([...COMMANDS].map(async ([name, load]) => helpEntry(name, await load())));
  return ['Usage:', ...entries, '  offset-zero --version'].join('\n');
}

function isUsageError(error: unknown): error is Error {
  return error instanceof UsageError || String((error as NodeJS.ErrnoException).code).startsWith('ERR_PARSE_ARGS');
}

export async function main(words: string[]): Promise<number> {
  // A reader such as `head` may close the pipe early; that is no failure of ours.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
  if (words[0] === '--version' || words[0] === '-v') {
    console.log(packageVersion());
    return EXIT.ok;
  }
  if (words[0] === 'help' || words.some((word) => word === '--help' || word === '-h')) {
    const asked = [...COMMANDS].find(([name]) => name === words[0] || name === words[1]);
    console.log(asked ? `Usage:\n${helpEntry(asked[0], await asked[1]())}` : await help());
    return EXIT.ok;
  }
  const [name = 'serve', ...args] = words[0]?.startsWith('-') ? ['serve', ...words] : words;
  const command = await COMMANDS.get(name)?.();
  if (!command) {
    console.error(
      `Unknown command "${name}"; the nearest is "${nearestName(name, [...COMMANDS.keys()])}".\n${await help()}`,
    );
    return EXIT.badInput;
  }
  try {
    return await command.run(args);
  } catch (error) {
    if (error instanceof InputError) console.error(error.message);
    else if (isUsageError(error)) console.error(`${error.message}\nUsage: offset-zero ${name} ${command.usage}`);
    else throw error;
    return EXIT.badInput;
  }
}
