import type { RemarkPlugins } from 'astro';
import remarkCjkFriendly from 'remark-cjk-friendly';
import remarkGfm from 'remark-gfm';

/** The course's Markdown. Plain GFM prints the asterisks of `**오프셋(offset)**은` and strikes through `3~5개와 7~9개`. */
export const SYNTAX_PLUGINS = [
  [remarkGfm, { singleTilde: false }],
  [remarkCjkFriendly, {}],
] satisfies RemarkPlugins;
