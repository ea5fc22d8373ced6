import type { Mistake } from '@offset-zero/sim';
import type { Narrator } from './narrator.ts';
import type { Filling, Span } from './template.ts';

/** The feedback for one mistake, with the ids of the items that it is about. */
export interface Remark {
  type: Mistake['type'];
  items: string[];
  paragraphs: Span[][];
}

export function remarksOn(narrator: Narrator, mistake: Mistake): Remark[] {
  const { kind } = narrator.quiz.task;
  const remark = (key: string, items: string[], extras?: Record<string, Filling>): Remark => ({
    type: mistake.type,
    items,
    paragraphs: narrator.paragraphs(narrator.wording.feedback[key] ?? [], extras),
  });
  if (mistake.type === 'number') return [remark(mistake.known ?? 'other', [])];
  if (mistake.type === 'misplaced') {
    const { earlier, later } = mistake;
    const extras = { earlier: { spans: narrator.label(earlier) }, later: { spans: narrator.label(later) } };
    return [remark('misplaced', [earlier, later], extras)];
  }
  // Whoever picks a wrong option of a choice has also missed the right one, which needs no remark.
  if (kind === 'choice' && mistake.type === 'missing') return [];
  if (kind === 'choice' || kind === 'statements') return mistake.items.map((id) => remark(id, [id]));
  const spans = mistake.items.flatMap((id, index) => [
    ...(index > 0 ? [{ text: ', ', code: false, bold: false }] : []),
    ...narrator.label(id),
  ]);
  return [remark(mistake.type, mistake.items, { items: { spans, count: mistake.items.length } })];
}
