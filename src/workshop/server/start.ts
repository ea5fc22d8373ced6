import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { getRequestListener } from '@hono/node-server';
import { InputError } from '../../i18n/english/input-error.ts';
import { ROOM_LIMITS } from '../protocol/limits.ts';
import { createApp } from './app.ts';
import { openDataFolder } from './database.ts';
import { participantOrigins } from './network.ts';
import type { OfferedPlans } from './own-plans.ts';
import { Services } from './services.ts';

export interface RoomServerOptions {
  host: string;
  /** 0 takes any free one. */
  port: number;
  dataFolder: string;
  /** The folder of the built course. */
  site: string;
  offered?: OfferedPlans;
  isSecretNew?: boolean;
}

export interface RoomServer {
  port: number;
  secret: string;
  /** They are looked up each time, since a laptop changes networks. */
  addresses(): string[];
  roomCodes(): string[];
  close(): Promise<void>;
}

const TIMEOUTS = {
  headersTimeout: 15_000,
  requestTimeout: 30_000,
  connectionsCheckingInterval: 5000,
  // Long enough that a vote finds the connection that loaded the question still open.
  keepAliveTimeout: 120_000,
};

function listenError({ code, message }: NodeJS.ErrnoException, { host, port }: RoomServerOptions): InputError {
  if (code === 'EADDRINUSE')
    return new InputError(`Port ${port} is in use. Stop what uses it, or choose another with --port.`);
  if (code === 'EACCES') return new InputError(`Port ${port} is not open to this user. Choose another with --port.`);
  if (code === 'EADDRNOTAVAIL') return new InputError(`${host} is not an address of this computer. Check --host.`);
  return new InputError(`Can't listen on ${host}, port ${port}: ${message}.`);
}

/** Throws an `InputError` if the folder or the port can't be had. */
export async function startRoomServer(options: RoomServerOptions): Promise<RoomServer> {
  const { host, dataFolder, site, offered = { plans: [], faulty: [], revision: 0 }, isSecretNew } = options;
  const data = await openDataFolder(dataFolder, isSecretNew);
  const port = (): number => (server.address() as AddressInfo).port;
  const services = new Services(data, offered, () => participantOrigins(host, port(), networkInterfaces()));
  const server = createServer(TIMEOUTS, getRequestListener(createApp(services, site).fetch));
  server.maxConnections = ROOM_LIMITS.connections;
  const close = async (): Promise<void> => {
    server.close();
    server.closeAllConnections();
    await services.close();
    data.close();
  };
  try {
    await once(server.listen({ host, port: options.port, backlog: ROOM_LIMITS.streams }), 'listening');
  } catch (error) {
    await close();
    throw listenError(error as NodeJS.ErrnoException, options);
  }
  return {
    port: port(),
    secret: data.secret,
    addresses: services.addresses,
    roomCodes: () => services.store.summaries().map(({ code }) => code),
    close,
  };
}
