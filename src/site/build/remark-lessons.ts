import type { Root } from 'mdast';
import type { MdxJsxFlowElement } from 'mdast-util-mdx';
import { describeLesson, splitLessons } from '../lessons.ts';
import { chapterNumber } from '../outline.ts';

interface PageFile {
  data: { astro?: { frontmatter?: Record<string, unknown> } };
}

/** Wraps each lesson of a chapter in `<Lesson>`, and lists them in its frontmatter for the page around it. */
export function remarkLessons(): (tree: Root, file: PageFile) => void {
  return (tree, { data }) => {
    const frontmatter = data.astro?.frontmatter ?? {};
    const lessons = chapterNumber(frontmatter) === undefined ? [] : splitLessons(tree);
    if (lessons.length === 0) return;
    frontmatter.lessons = lessons.map(describeLesson);
    const wrapped = lessons.map(
      ({ nodes }, index): MdxJsxFlowElement => ({
        type: 'mdxJsxFlowElement',
        name: 'Lesson',
        attributes: [{ type: 'mdxJsxAttribute', name: 'index', value: String(index) }],
        children: nodes as MdxJsxFlowElement['children'],
      }),
    );
    tree.children = [...tree.children.filter(({ type }) => type === 'mdxjsEsm'), ...wrapped];
  };
}
