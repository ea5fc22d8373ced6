import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeScratchFolder, removeScratchFolder } from '../kafka/runner/leftovers.ts';
import { reservePorts } from '../kafka/runner/ports.ts';
import { describeFinding } from '../site/source/finding.ts';
import type { Commands } from '../site/source/recipe.ts';
import { type Distribution, terminalEnvironment, unpack } from './distribution.ts';
import { departure } from './shown.ts';
import { Terminal, type Typed } from './terminal.ts';

const FIRST_PORT = 9092;
const LAST_PORT = 9189;
/** A recipe may wait five minutes for Kafka's retention check. */
const BLOCK_MINUTES = 8;
const LINES_REPORTED = 40;

/** A block did not do what its lesson says. The message is complete. */
export class RecipeFailure extends Error {}

/** A reader's machine: ports from 9092 up, a /tmp, and terminals. Several can stand on one real machine. */
export interface Desk {
  /** Opens a terminal in a new Kafka folder, and types the blocks. What they start runs until the desk is closed. */
  follow(name: string, blocks: Commands[]): Promise<void>;
  close(): Promise<void>;
}

const isLessonPort = (port: number): boolean => port >= FIRST_PORT && port <= LAST_PORT;

/** Moves a recipe's ports and its /tmp. Nothing else in it is changed. */
export function localiser(firstPort: number, folder: string): (text: string) => string {
  return (text) =>
    text
      .replace(/(?<=localhost:(?:\$\(\()?)\d+/g, (port) => String(Number(port) - FIRST_PORT + firstPort))
      .replace(/(?<![\w.])\/tmp\//g, () => `${folder}/`);
}

/** An address that could not be moved would reach whatever else listens there, or open a port to the network. */
export function strayAddress(text: string): string | undefined {
  const addresses = text.match(/(?:localhost|127\.0\.0\.1|0\.0\.0\.0|:\/\/):[^\s,]+/g) ?? [];
  return addresses.find((address) => !isLessonPort(Number(/^localhost:(?:\$\(\()?(\d+)(?![\d$])/.exec(address)?.[1])));
}

export function complaintAbout({ fails, shown }: Commands, { output, failures, cutShort }: Typed): string | undefined {
  if (cutShort === 'timeout') return `These commands did not end in ${BLOCK_MINUTES} minutes.`;
  if (cutShort === 'exit') return 'The shell ended in the middle of these commands.';
  if (failures.length > (fails ? 1 : 0))
    return failures.map(({ status, command }) => `Status ${status}: ${command}`).join('\n');
  if (fails && failures.length === 0) return 'The block is marked "fails", but each of its commands succeeded.';
  return shown && departure(shown, output);
}

export async function openDesk(distribution: Distribution, logFolder: string | undefined): Promise<Desk> {
  const ports = await reservePorts(LAST_PORT - FIRST_PORT + 1);
  const scratch = makeScratchFolder();
  const localise = localiser(ports.take(), scratch);
  const terminals: Terminal[] = [];
  return {
    async follow(name, blocks) {
      const folder = join(scratch, `kafka-for-${name}`);
      unpack(distribution, folder, localise);
      const terminal = new Terminal(folder, terminalEnvironment(scratch));
      terminals.push(terminal);
      for (const block of blocks) {
        const { file, line, text, shown } = block;
        const failure = (message: string): Error => new RecipeFailure(describeFinding({ file, line, message }));
        const stray = strayAddress(text);
        if (stray) throw failure(`"${stray}": a recipe may use only localhost:${FIRST_PORT} to ${LAST_PORT}.`);
        const typed = await terminal.type(localise(text), BLOCK_MINUTES * 60_000);
        if (logFolder)
          appendFileSync(join(logFolder, `${name}.log`), `# ${file}:${line}\n${text}\n\n${typed.output}\n`);
        const complaint = complaintAbout({ ...block, shown: shown && { ...shown, text: localise(shown.text) } }, typed);
        if (!complaint) continue;
        const tail = typed.output.trimEnd().split('\n').slice(-LINES_REPORTED);
        throw failure([complaint, ...tail.map((each) => `  | ${each.slice(0, 300)}`)].join('\n'));
      }
    },
    async close() {
      await Promise.all(terminals.map((terminal) => terminal.close()));
      removeScratchFolder(scratch);
      ports.release();
    },
  };
}
