import { nearestName } from '@offset-zero/sim';
import { packageVersion } from '../disk/package-root.ts';
import { InputError } from '../i18n/english/input-error.ts';
import { checkCommand } from './check/command.ts';
import { type Command, EXIT, UsageError } from './command.ts';
import { embedCommand } from './embed.ts';
import { initCommand } from './init.ts';
import { kitCommand } from './kit.ts';
import { runCommand } from './run.ts';
import { serveCommand } from './serve.ts';
import { validateCommand } from './validate/command.ts';
import { verifyCommand } from './verify.ts';
import { workshopCommand } from './workshop.ts';

const COMMANDS = new Map<string, Command>([
  ['serve', serveCommand],
  ['workshop', workshopCommand],
  ['kit', kitCommand],
  ['init', initCommand],
  ['validate', validateCommand],
  ['run', runCommand],
  ['embed', embedCommand],
  ['check', checkCommand],
  ['verify', verifyCommand],
]);

function helpEntry(name: string, { usage, summary }: Command): string {
  return `  offset-zero ${name} ${usage}\n      ${summary}`;
}

function help(): string {
  const entries = [...COMMANDS].map(([name, command]) => helpEntry(name, command));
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
    console.log(asked ? `Usage:\n${helpEntry(...asked)}` : help());
    return EXIT.ok;
  }
  const [name = 'serve', ...args] = words[0]?.startsWith('-') ? ['serve', ...words] : words;
  const command = COMMANDS.get(name);
  if (!command) {
    console.error(`Unknown command "${name}"; the nearest is "${nearestName(name, [...COMMANDS.keys()])}".\n${help()}`);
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
