import { UsageError } from './command.ts';

const HIGHEST_PORT = 65_535;

export function portOf(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= HIGHEST_PORT) return Number(text);
  throw new UsageError(`--port takes a number from 0 to ${HIGHEST_PORT}, not "${text}".`);
}
