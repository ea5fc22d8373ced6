import { relative } from 'node:path';
import type { Json } from '@offset-zero/sim';
import type { Row } from '../kafka/compare.ts';
import type { Check } from '../kafka/recordings.ts';
import type { Source, Trial } from '../kafka/trials.ts';

const VALUE_WIDTH = 46;
/** How much of what two long values share is shown before their first difference. */
const LEAD_IN = 14;
const MOST_DIFFERENCES_SHOWN = 30;

export function trialLabel({ name, file, variant }: Trial): string {
  return `${name ?? relative('.', file)}${variant === null ? '' : `@${variant}`}`;
}

/** JSON's quoting keeps a record's control characters away from the terminal. */
function valueText(value: Json): string {
  const isSend = value !== null && typeof value === 'object' && 'result' in value;
  if (!isSend) return JSON.stringify(value);
  const place = value.partition === null ? '' : ` ${value.partition}@${value.offset ?? '?'}`;
  return `${JSON.stringify(value.value)} ${value.result}${place}${value.error ? ` ${value.error}` : ''}`;
}

function cells({ kafka, engine }: Row): string[] {
  const texts = [valueText(kafka), valueText(engine)];
  const [left = '', right = ''] = texts;
  let shared = 0;
  while (shared < left.length && left[shared] === right[shared]) shared++;
  const isHidden = left !== right && shared > VALUE_WIDTH - LEAD_IN && texts.some((text) => text.length > VALUE_WIDTH);
  return texts
    .map((text) => (isHidden ? `…${text.slice(shared - LEAD_IN)}` : text))
    .map((text) => (text.length > VALUE_WIDTH ? `${text.slice(0, VALUE_WIDTH - 1)}…` : text));
}

function tableLines(rows: Row[], kafkaVersion: string | null): string[] {
  const table = rows.map((row) => ({ row, cells: [`${row.path}${row.chance ? ' *' : ''}`, ...cells(row)] }));
  const heading = ['', `Kafka ${kafkaVersion}`, 'Engine'];
  const widths = heading.map((title, column) =>
    Math.max(title.length, ...table.map(({ cells }) => cells[column]?.length ?? 0)),
  );
  const line = (sign: string, texts: string[]): string =>
    `${sign} ${texts.map((text, column) => text.padEnd(widths[column] ?? 0)).join('  ')}`.trimEnd();
  return table.flatMap(({ row, cells }, index) => [
    ...(index > 0 && rows[index - 1]?.mark === row.mark
      ? []
      : [line(' ', [row.mark === null ? 'END' : `MARK ${row.mark}`, ...heading.slice(1)])]),
    line(row.agrees ? ' ' : '≠', cells),
  ]);
}

export function checkText(check: Check, showsEveryRow: boolean): string {
  const { status, rows, terms, kafkaVersion, kafkaMs, engineMs } = check;
  const label = trialLabel(check);
  if (status === 'unrunnable') return `${label}: set aside as ${terms.unrunnable}`;
  if (status === 'missing') return `${label}: has no recording`;
  if (status === 'stale') return `${label}: has changed since its recording`;
  const differences = rows.filter(({ agrees }) => !agrees);
  const shown = showsEveryRow ? rows : differences.slice(0, MOST_DIFFERENCES_SHOWN);
  const notes = [
    `Kafka ${Math.round((kafkaMs ?? 0) / 1000)} s`,
    `engine ${Math.ceil(engineMs ?? 0)} ms`,
    ...(terms.scale ? ['scaled'] : []),
    ...terms.chance.map(({ name }) => `* ${name} compared by its properties`),
  ];
  const verdict =
    status === 'agrees' ? `all ${rows.length} values agree` : `${differences.length} of ${rows.length} values DIFFER`;
  const table = tableLines(shown, kafkaVersion);
  return [...(table.length > 0 ? ['', label, ...table] : []), `${label}: ${verdict} (${notes.join('; ')})`].join('\n');
}

function median(numbers: number[]): number {
  return [...numbers].sort((a, b) => a - b)[numbers.length >> 1] ?? 0;
}

export function countsText(checks: Check[]): string {
  const sources: [Source | null, string][] = [
    ['lesson', 'Lessons'],
    ['case', 'Cases'],
    ['random', 'Random'],
    ['found', 'Found'],
    [null, 'Other files'],
  ];
  return sources
    .flatMap(([source, title]) => {
      const own = checks.filter((check) => check.source === source);
      const count = (holds: (check: Check) => unknown): number => own.filter(holds).length;
      const statuses = [...new Set(own.map(({ status }) => status))].map(
        (status) => `${status} ${count((check) => check.status === status)}`,
      );
      const kafkaMs = median(own.flatMap((check) => check.kafkaMs ?? []));
      const engineMs = median(own.flatMap((check) => check.engineMs ?? []));
      const parts = [
        `${title}: ${own.length} runs of ${new Set(own.map(({ file }) => file)).size} files (${statuses.join(', ')})`,
        `${own.reduce((sum, { rows }) => sum + rows.length, 0)} values`,
        `${count(({ terms }) => terms.scale)} scaled`,
        `${count(({ terms }) => terms.chance.length)} with chance`,
        `median run ${Math.round(kafkaMs / 1000)} s on Kafka, ${engineMs.toFixed(1)} ms on the engine`,
      ];
      return own.length > 0 ? parts.join('; ') : [];
    })
    .join('\n');
}
