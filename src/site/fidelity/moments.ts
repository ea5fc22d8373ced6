import type { Row } from '../../kafka/compare.ts';

/** Whose value a row is: the heading that it stands under. */
export type Subject =
  | { kind: 'partition' | 'consumer' | 'group' | 'topic'; name: string }
  | { kind: 'replica'; name: string; broker: string }
  | { kind: 'sends' };

export interface Line extends Row {
  /** The last part of the path. For a send it is its index. */
  field: string;
}

export interface Moment {
  mark: string | null;
  values: number;
  differing: number;
  /** Values left out, because both sides still give what they gave at the moment before. */
  unchanged: number;
  groups: { subject: Subject; lines: Line[] }[];
}

const KINDS = { partitions: 'partition', consumers: 'consumer', groups: 'group', topics: 'topic' } as const;

/** Read from both ends, because a topic's name may hold dots. */
export function splitPath(path: string): { subject: Subject; field: string } {
  const [head = '', ...rest] = path.split('.');
  if (head === 'committed') return { subject: { kind: 'group', name: rest.join('.') }, field: head };
  const field = rest.pop() ?? '';
  if (head === 'sends') return { subject: { kind: 'sends' }, field };
  const name = rest.join('.');
  const [, partition, broker] = (head === 'partitions' && /^(.+)\.replicas\.(\d+)$/.exec(name)) || [];
  if (partition && broker) return { subject: { kind: 'replica', name: partition, broker }, field };
  return { subject: { kind: KINDS[head as keyof typeof KINDS] ?? 'topic', name }, field };
}

/** A run's rows by mark and subject. A difference is always shown; an agreeing value, when it is new. */
export function momentsOf(rows: readonly Row[]): Moment[] {
  let before = new Map<string, string>();
  return [...new Set(rows.map(({ mark }) => mark))].map((mark) => {
    const all = rows.filter((row) => row.mark === mark);
    const now = new Map(all.map(({ path, kafka, engine }) => [path, JSON.stringify([kafka, engine])]));
    const shown = all.filter(({ path, agrees }) => !agrees || before.get(path) !== now.get(path));
    before = now;
    const groups = new Map<string, Moment['groups'][number]>();
    for (const row of shown) {
      const { subject, field } = splitPath(row.path);
      const group = groups.get(JSON.stringify(subject)) ?? { subject, lines: [] };
      groups.set(JSON.stringify(subject), group);
      group.lines.push({ ...row, field });
    }
    return {
      mark,
      values: all.length,
      differing: all.filter(({ agrees }) => !agrees).length,
      unchanged: all.length - shown.length,
      groups: [...groups.values()],
    };
  });
}
