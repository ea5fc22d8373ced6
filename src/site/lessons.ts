import type { Heading, Nodes, Root, RootContent } from 'mdast';
import { isEmbed } from './source/remark-embeds.ts';
import { explicitId } from './source/remark-heading-ids.ts';

export interface Lesson {
  anchor: string;
  title: string;
  minutes: number;
  isOptional: boolean;
}

export interface LessonSource {
  heading: Heading;
  /** With the heading. */
  nodes: RootContent[];
}

export const FOLDS = ['More', 'RealKafka', 'Fold', 'FollowUp'];
const PROSE_TAGS = ['Anchor', 'NewTerm', 'NewTerms', 'Optional', 'Summary', 'Trap'];
const LETTERS_A_MINUTE = 1000;
/** A Hangul syllable says about as much as this many letters. */
const LETTERS_IN_SYLLABLE = 2.5;
const MINUTES_FOR_WIDGET = 1;

export const isTag = (node: Nodes | undefined, ...names: string[]): boolean =>
  node !== undefined && isEmbed(node) && names.includes(node.name);

/** Each `##` begins a lesson, and what stands before the first belongs to it. */
export function splitLessons({ children }: Root): LessonSource[] {
  const lessons: LessonSource[] = [];
  const opening: RootContent[] = [];
  for (const node of children) {
    if (node.type === 'mdxjsEsm') continue;
    const before = lessons.at(-1)?.nodes;
    if (node.type !== 'heading' || node.depth !== 2) (before ?? opening).push(node);
    else if (!before) lessons.push({ heading: node, nodes: [...opening, node] });
    else {
      // An anchor marks what follows it.
      const anchors = before.splice(before.findLastIndex((each) => !isTag(each, 'Anchor')) + 1);
      lessons.push({ heading: node, nodes: [node, ...anchors] });
    }
  }
  return lessons;
}

function textOf(node: Nodes): string {
  if ('children' in node) return node.children.map(textOf).join('');
  return 'value' in node ? node.value : '';
}

function minutesOf(node: Nodes): number {
  if (isTag(node, ...FOLDS)) return 0;
  if (node.type === 'mdxJsxFlowElement' && !isTag(node, ...PROSE_TAGS)) return MINUTES_FOR_WIDGET;
  const text = textOf(node);
  const syllables = text.match(/\p{Script=Hangul}/gu)?.length ?? 0;
  return (text.length + syllables * (LETTERS_IN_SYLLABLE - 1)) / LETTERS_A_MINUTE;
}

export function describeLesson({ heading, nodes }: LessonSource): Lesson {
  const anchor = explicitId(heading) ?? '';
  return {
    anchor,
    title: textOf(heading).replace(`[#${anchor}]`, '').trim(),
    minutes: Math.ceil(nodes.reduce((sum, node) => sum + minutesOf(node), 0)),
    isOptional: nodes.some((node) => isTag(node, 'Optional')),
  };
}
