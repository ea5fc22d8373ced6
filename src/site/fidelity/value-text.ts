import { isDeepStrictEqual } from 'node:util';
import type { Json } from '@offset-zero/sim';
import type { FidelityMessages } from '../../i18n/fidelity/index.ts';
import type { IndexSeen, ReadSeen, RecordSeen, SendSeen } from '../../kafka/observation.ts';
import type { Line } from './moments.ts';

const MOST_ITEMS = 12;

const plain = (value: Json): string => (typeof value === 'string' && value !== '' ? value : JSON.stringify(value));
const keyed = (key: string | null, value: string | null): string =>
  key === null ? plain(value) : `${plain(key)}=${plain(value)}`;

function itemText(field: string, item: Json): string {
  if (field === 'records') {
    const [offset, key, value] = item as RecordSeen;
    return `${offset}: ${keyed(key, value)}`;
  }
  if (field === 'read') {
    const [partition, offset, value] = item as ReadSeen;
    return `${partition}@${offset}: ${plain(value)}`;
  }
  if (field === 'indexes') {
    const { offsets, times } = item as IndexSeen;
    return `.index [${offsets.map((entry) => entry.join('→')).join(', ')}]\n.timeindex [${times.join(', ')}]`;
  }
  if (field === 'epochs') return (item as number[]).join('→');
  return Array.isArray(item) ? `[${item.map(plain).join(', ')}]` : plain(item);
}

function sendText({ key, value, result, partition, offset, error }: SendSeen): string {
  const place = partition === null && offset === null ? '' : ` ${partition ?? '?'}@${offset ?? '?'}`;
  return [keyed(key, value), result + place, error].filter(Boolean).join('\n');
}

/** A long list is shown from its start, or from just before the first item in which the two sides differ. */
function listText(field: string, items: Json[], other: Json, messages: FidelityMessages): string {
  if (items.length === 0) return messages.empty;
  const others = Array.isArray(other) ? other : [];
  const differsAt = [...items, undefined].findIndex((item, index) => !isDeepStrictEqual(item, others[index]));
  const from = differsAt < MOST_ITEMS ? 0 : differsAt - 2;
  const left = items.length - from - MOST_ITEMS;
  return [
    ...(from > 0 ? [messages.more(from)] : []),
    ...items.slice(from, from + MOST_ITEMS).map((item) => itemText(field, item)),
    ...(left > 0 ? [messages.more(left)] : []),
  ].join(items.some((item) => typeof item === 'object') && field !== 'epochs' ? '\n' : ', ');
}

/** One side's value as a reader sees it, a line for each record. */
export function valueText(line: Line, side: 'kafka' | 'engine', messages: FidelityMessages): string {
  const value = line[side];
  if (value === null) return messages.none;
  if (typeof value === 'boolean') return value ? messages.yes : messages.no;
  if (Array.isArray(value)) return listText(line.field, value, side === 'kafka' ? line.engine : line.kafka, messages);
  if (typeof value !== 'object') return plain(value);
  if (line.path.startsWith('sends.')) return sendText(value as unknown as SendSeen);
  const entries = Object.entries(value).sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }));
  return entries.map(([name, item]) => `${name}: ${plain(item)}`).join('\n') || messages.empty;
}
