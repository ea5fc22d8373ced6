import { setFlagsFromString } from 'node:v8';
import { type Command, EXIT } from './command.ts';
import { siteFolder } from './site-folder.ts';
import { workshopOptions } from './workshop-options.ts';
import { startedText } from './workshop-text.ts';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export const workshopCommand: Command = {
  usage: '[--host ADDRESS] [--port PORT] [--data DIR] [--plan FILE|DIR]... [--new-secret]',
  summary: 'Serve the course and workshop rooms to the whole network.',
  async run(args) {
    const { planPaths, ...options } = workshopOptions(args);
    const site = siteFolder();
    // Optimising SQLite's WebAssembly would cost some 40 MB, to speed up what mostly waits for the disk.
    setFlagsFromString('--liftoff-only');
    // Left to itself V8 grows its heaps to twice what a full room holds, on this thread and on the replays'.
    setFlagsFromString('--optimize-for-size');
    // Only now: after those flags, and so that the other commands don't load SQLite.
    const { OwnPlans } = await import('../workshop/server/own-plans.ts');
    const { startRoomServer } = await import('../workshop/server/start.ts');
    const offered = new OwnPlans(planPaths, console.error);
    const server = await startRoomServer({ ...options, site, offered });
    offered.follow();
    const stopped = new Promise((resolve) => {
      for (const signal of STOP_SIGNALS) process.once(signal, resolve);
    });
    console.log(
      startedText({
        ...options,
        port: server.port,
        secret: server.secret,
        addresses: server.addresses(),
        roomCodes: server.roomCodes(),
        planNames: offered.plans.map(({ title }) => [...new Set([title.ko, title.ru])].join(' · ')),
      }),
    );
    await stopped;
    await server.close();
    return EXIT.ok;
  },
};
