import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { type Command, EXIT, UsageError } from './command.ts';
import { KIT } from './kit-files.ts';
import { writeKit } from './kit-folder.ts';

export const kitCommand: Command = {
  usage: 'DIR',
  summary: 'Write a folder that runs the workshop from a USB stick, with only Node installed.',
  async run(args) {
    const { positionals } = parseArgs({ args, allowPositionals: true });
    const [given, ...extra] = positionals;
    if (!given) throw new UsageError('Name the folder to write.');
    if (extra.length > 0) throw new UsageError('Name one folder. Put a path that has spaces in quotes.');
    const folder = resolve(given);
    const { wasKit } = writeKit(folder);
    console.log(
      [
        wasKit ? `Updated the kit in ${folder}. Its rooms and plans are as they were.` : `Wrote the kit to ${folder}.`,
        '  Windows  start-windows.cmd',
        '  macOS    start-mac.command',
        '  Linux    sh start-linux.sh',
        `Your own plans go in its "${KIT.plans}" folder. README.txt says the rest in Korean and Russian.`,
        'Eject the stick before you pull it out.',
      ].join('\n'),
    );
    return EXIT.ok;
  },
};
