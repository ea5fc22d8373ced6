import { isIPv6 } from 'node:net';
import type { NetworkInterfaceInfo } from 'node:os';

export type Interfaces = Record<string, Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'>[] | undefined>;

export const EVERY_INTERFACE = '0.0.0.0';

/** Containers, virtual machines and VPNs: a phone in the room is hardly ever on one of these. */
const VIRTUAL = /^(docker|br-|veth|virbr|vbox|vmnet|utun|tun|tap|wg|zt|tailscale|ppp|ham)|virtual|vmware|vpn|wsl/i;
const WIRELESS = /^(wl|en0$|ap\d|bridge1\d\d)|wi-?fi|무선|беспровод/i;
const PRIVATE = /^(10\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.)/;
/** What an interface gives itself when no router has answered. */
const SELF_ASSIGNED = /^169\.254\./;

export function isLoopback(host: string): boolean {
  return /^(127(\.\d+){3}|::1|localhost)$/i.test(host);
}

function isWildcard(host: string): boolean {
  return host === EVERY_INTERFACE || host === '::';
}

function originOf(host: string, port: number): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}${port === 80 ? '' : `:${port}`}`;
}

/** Where the laptop's own browser finds the server. Loopback where it can be, so the secret crosses no network. */
export function ownOrigin(host: string, port: number): string {
  return originOf(isWildcard(host) ? '127.0.0.1' : host, port);
}

/** The origins that other devices may try, the likeliest first. Empty if the computer is on no network. */
export function participantOrigins(host: string, port: number, interfaces: Interfaces): string[] {
  if (!isWildcard(host)) return [originOf(host, port)];
  const doubt = (name: string, address: string): number =>
    (SELF_ASSIGNED.test(address) ? 8 : 0) +
    (VIRTUAL.test(name) ? 4 : 0) +
    (PRIVATE.test(address) ? 0 : 2) +
    (WIRELESS.test(name) ? 0 : 1);
  const ranked = Object.entries(interfaces)
    .flatMap(([name, entries = []]) => entries.map((entry) => ({ ...entry, doubt: doubt(name, entry.address) })))
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .sort((a, b) => a.doubt - b.doubt);
  return [...new Set(ranked.map(({ address }) => originOf(address, port)))];
}
