import type { FileKind } from '../engine/experiment/course-causes.ts';

/** Kinds are told without parsing, so that a file with a slip in it is still blamed as what it was meant to be. */

/** In order: the first kind that has all of its fields wins. */
const TELLING_FIELDS: [FileKind, ...fields: string[]][] = [
  ['plan', 'sections'],
  ['block', 'blocks'],
  ['accepted', 'accepted'],
  ['experiment', 'topics'],
  ['scene', 'stops'],
  ['scene', 'experiment', '(ko|ru)'],
  ['wording', '(question|explanation)'],
  ['quiz', '(experiment|kind)'],
];

const AT_MARGIN = '^\\uFEFF?';
const ANYWHERE = '(^|[{,])[^\\S\\r\\n]*';

function has(text: string, before: string, field: string): boolean {
  return new RegExp(`${before}["']?${field}["']?[ \\t]*:`, 'm').test(text);
}

/** A plan holds steps that look like other files, so inner fields count only where all is indented or in braces. */
export function likeliestKind(text: string): FileKind | undefined {
  const before = has(text, AT_MARGIN, '\\w+') ? AT_MARGIN : ANYWHERE;
  return TELLING_FIELDS.find(([, ...fields]) => fields.every((field) => has(text, before, field)))?.[0];
}

/** Other programs' YAML has `kind` and `topics` too, but no numbered `format` at its top. */
export function statesFormat(text: string): boolean {
  return /(^\uFEFF?|^\s*\{\s*)["']?format["']?[ \t]*:\s*["']?\d/m.test(text);
}
