import { checkAddress, consoleAddress, spellCode } from '../workshop/protocol/addresses.ts';
import { isLoopback, ownOrigin } from '../workshop/server/network.ts';

export interface Started {
  host: string;
  port: number;
  secret: string;
  dataFolder: string;
  addresses: string[];
  roomCodes: string[];
  planNames: string[];
}

function reach({ host, port }: Started): string {
  return isLoopback(host)
    ? `Listening on ${host}, port ${port}: this computer only. Leave out --host to let other devices in.`
    : `Listening beyond loopback, on ${host}, port ${port}: any device on this network can open the course and join a room.`;
}

function participantLines(addresses: readonly string[]): string[] {
  const [likeliest] = addresses;
  if (!likeliest) return ['  This computer is on no network. Connect it, and the console will show the address.'];
  return [
    ...addresses.map((address) => `  ${address}`),
    '',
    'Connection check · 연결 점검 · Проверка связи',
    `  ${checkAddress(likeliest)}`,
  ];
}

/** What the terminal shows once the server listens. */
export function startedText(started: Started): string {
  const { host, port, secret, dataFolder, addresses, roomCodes, planNames } = started;
  return [
    reach(started),
    `Data folder: ${dataFolder}`,
    ...(roomCodes.length > 0 ? [`Rooms kept there: ${roomCodes.map(spellCode).join(', ')}`] : []),
    ...(planNames.length > 0 ? [`Your plans: ${planNames.join('; ')}`] : []),
    '',
    'Instructor, keep this private · 강사 전용 · Только для ведущего',
    `  ${consoleAddress(ownOrigin(host, port), secret)}`,
    '',
    'Participants · 참가자 · Участникам',
    ...participantLines(addresses),
    '',
    'Press Ctrl+C to stop. The rooms, their codes and the link stay for the next start.',
  ].join('\n');
}
