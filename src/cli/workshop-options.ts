import { isIP } from 'node:net';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { EVERY_INTERFACE } from '../workshop/server/network.ts';
import { UsageError } from './command.ts';
import { portOf } from './port.ts';

/** Never another one by itself: after a restart, the phones look for the server where it was. */
const USUAL_PORT = 8080;
/** In the home folder, so that the rooms are found again from whatever directory the command is run. */
const USUAL_FOLDER = 'offset-zero-data';

export interface WorkshopOptions {
  host: string;
  port: number;
  dataFolder: string;
  planPaths: string[];
  isSecretNew: boolean;
}

function hostOf(text: string): string {
  const host = text.toLowerCase() === 'localhost' ? '127.0.0.1' : text.replace(/^\[(.*)\]$/, '$1');
  if (isIP(host)) return host;
  throw new UsageError(`--host takes an IP address of this computer, such as 192.168.0.5, not "${text}".`);
}

export function workshopOptions(args: string[]): WorkshopOptions {
  const { values } = parseArgs({
    args,
    options: {
      host: { type: 'string', default: EVERY_INTERFACE },
      port: { type: 'string', default: String(USUAL_PORT) },
      data: { type: 'string', default: join(homedir(), USUAL_FOLDER) },
      plan: { type: 'string', multiple: true, default: [] },
      'new-secret': { type: 'boolean', default: false },
    },
  });
  if (values.data === '') throw new UsageError('--data takes the name of a folder.');
  return {
    host: hostOf(values.host),
    port: portOf(values.port),
    dataFolder: resolve(values.data),
    planPaths: values.plan,
    isSecretNew: values['new-secret'],
  };
}
