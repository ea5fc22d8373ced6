import type { Shown } from '../site/source/recipe.ts';

const OMISSION = '…';
/** Stands for a part that varies until the rest of the line is escaped. */
const ANY_WORD = '\0';

const linesOf = (text: string): string[] => text.split('\n').flatMap((line) => line.trim().replace(/\s+/g, ' ') || []);

function patternOf(line: string, varies: RegExp | undefined): RegExp {
  const escaped = (varies ? line.replace(varies, ANY_WORD) : line).replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  // The spaces around an omission still part words, but what is omitted may be nothing.
  const source = escaped
    .replace(/^… /, '(?:.* )?')
    .replace(/ …(?= |$)/g, '(?: .*)?')
    .replaceAll(OMISSION, '.*')
    .replaceAll(ANY_WORD, '[^ ,]+');
  return new RegExp(`^${source}$`);
}

/**
 * How the output departs from what a lesson shows, if it does. Other lines may stand between the shown ones, but a further
 * copy of one may not, unless the lesson has a line of only "…".
 */
export function departure({ text, isAnyOrder, varies }: Shown, output: string): string | undefined {
  const shown = linesOf(text);
  const wanted = shown.filter((line) => line !== OMISSION).map((line) => ({ line, pattern: patternOf(line, varies) }));
  const unmatched = linesOf(output);
  let from = 0;
  for (const { line, pattern } of wanted) {
    const index = unmatched.findIndex((each, at) => at >= from && pattern.test(each));
    if (index < 0) return `The lesson shows "${line}", which was not printed${from > 0 ? ' at that place' : ''}.`;
    unmatched.splice(index, 1);
    if (!isAnyOrder) from = index;
  }
  if (shown.includes(OMISSION)) return undefined;
  const copy = unmatched.find((line) => wanted.some(({ pattern }) => pattern.test(line)));
  return copy && `"${copy}" was printed more often than the lesson shows.`;
}
