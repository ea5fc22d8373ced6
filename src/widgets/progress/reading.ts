/** Slugs and anchors are the same in both languages, so one record serves both. */
export const READING_KEY = 'offset-zero:reading:1';

export interface LessonPlace {
  /** The chapter's slug. */
  chapter: string;
  anchor: string;
  /** From 1 to `count`. */
  number: number;
  count: number;
  atMs: number;
}

export interface Reading {
  /** The lesson that was opened last. */
  last: LessonPlace | null;
  /** The anchors of the finished lessons, by their chapter's slug. */
  finished: Record<string, string[]>;
}

export const NOTHING_READ: Reading = { last: null, finished: {} };

const isName = (value: unknown): value is string => typeof value === 'string' && /^[a-z0-9-]+$/.test(value);

function toPlace(value: unknown): LessonPlace | null {
  const { chapter, anchor, number, count, atMs }: LessonPlace = Object(value);
  const isWhole = isName(chapter) && isName(anchor) && [number, count, atMs].every(Number.isSafeInteger);
  return isWhole ? { chapter, anchor, number, count, atMs } : null;
}

/** Keeps whatever is sound in a stored or imported value. */
export function toReading(value: unknown): Reading {
  const { last, finished } = Object(value);
  const chapters = Object.entries(Object(finished)).flatMap(([chapter, anchors]) =>
    isName(chapter) && Array.isArray(anchors) ? [[chapter, anchors.filter(isName)]] : [],
  );
  return { last: toPlace(last), finished: Object.fromEntries(chapters) };
}

/** Both histories: every finished lesson, and the later place. */
export function mergedReading(ours: Reading, theirs: Reading): Reading {
  const finished = new Map(Object.entries(ours.finished));
  for (const [chapter, anchors] of Object.entries(theirs.finished)) {
    finished.set(chapter, [...new Set([...(finished.get(chapter) ?? []), ...anchors])]);
  }
  const isTheirsLater = theirs.last && theirs.last.atMs >= (ours.last?.atMs ?? 0);
  return { last: isTheirsLater ? theirs.last : ours.last, finished: Object.fromEntries(finished) };
}
