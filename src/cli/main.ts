import { nearestName } from '@offset-zero/sim';
import { InputError } from '../files/experiment-file.ts';
import { type Command, EXIT, UsageError } from './command.ts';
import { runCommand } from './run.ts';
import { verifyCommand } from './verify.ts';

const COMMANDS = new Map<string, Command>([
  ['run', runCommand],
  ['verify', verifyCommand],
]);

function help(): string {
  const entries = [...COMMANDS].map(([name, { usage, summary }]) => `  offset-zero ${name} ${usage}\n      ${summary}`);
  return ['Usage:', ...entries].join('\n');
}

function isUsageError(error: unknown): error is Error {
  return error instanceof UsageError || String((error as NodeJS.ErrnoException).code).startsWith('ERR_PARSE_ARGS');
}

export async function main([name, ...args]: string[]): Promise<number> {
  // A reader such as `head` may close the pipe early; that is no failure of ours.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
  if (name === undefined || name === 'help' || [name, ...args].some((arg) => arg === '--help' || arg === '-h')) {
    console.log(help());
    return EXIT.ok;
  }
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
