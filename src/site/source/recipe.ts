import type { Code, Nodes } from 'mdast';
import { visit } from 'unist-util-visit';
import type { Finding } from './finding.ts';
import { isEmbed } from './remark-embeds.ts';
import type { SourcePage } from './source-page.ts';

/** A `text` block: what the lesson says that the commands before it print. */
export interface Shown {
  line: number;
  text: string;
  isAnyOrder: boolean;
  /** Finds the parts of the text that differ from run to run. */
  varies: RegExp | undefined;
}

/** An `sh` block. */
export interface Commands {
  file: string;
  line: number;
  text: string;
  /** A recipe that links to this one runs it first. */
  isSetup: boolean;
  /** One of its commands is meant to fail. */
  fails: boolean;
  shown?: Shown;
}

/** All that a page's `<RealKafka>` folds tell the reader to type. */
export interface Recipe {
  name: string;
  /** The recipes that it links to. */
  buildsOn: string[];
  blocks: Commands[];
}

const RECIPE_LINK = /^\/\w+\/([\w-]+)\/#real-kafka$/;
const VARIES = /\bvaries="([^"]+)"/;
const MARKS: Record<string, string[]> = { sh: ['setup', 'fails'], text: ['any-order', 'varies'] };

function insideFolds({ tree }: SourcePage): Nodes[] {
  const nodes: Nodes[] = [];
  visit(tree, (fold) => {
    if (isEmbed(fold) && fold.name === 'RealKafka') visit(fold, (node) => void nodes.push(node));
  });
  return nodes;
}

export const recipeCode = (page: SourcePage): Code[] => insideFolds(page).filter((node) => node.type === 'code');

/** A page with no fold gives a recipe with no blocks. */
export function readRecipe(page: SourcePage): { recipe: Recipe; findings: Finding[] } {
  const { file, slug } = page;
  const blocks: Commands[] = [];
  const findings: Finding[] = [];
  for (const { lang, meta, value: text, position } of recipeCode(page)) {
    const line = position?.start.line ?? 0;
    const report = (message: string): void => void findings.push({ file, line, message });
    const known = MARKS[lang ?? ''];
    // A listing in another language is only read.
    if (lang && !known && lang !== 'bash' && lang !== 'shell') continue;
    const marks: string[] = (meta ?? '').replace(VARIES, 'varies').match(/\S+/g) ?? [];
    const unknown = marks.find((mark) => !known?.includes(mark));
    const last = blocks.at(-1);
    if (!known) report('In a recipe, commands are an "sh" block and their output a "text" block.');
    else if (unknown) report(`"${unknown}" is no mark of this block. Its marks are ${known.join(' and ')}.`);
    else if (lang === 'sh') {
      blocks.push({ file, line, text, isSetup: marks.includes('setup'), fails: marks.includes('fails') });
    } else if (!last || last.shown) report('This output has no "sh" block of its own before it.');
    else {
      const pattern = VARIES.exec(meta ?? '')?.[1];
      try {
        const varies = pattern === undefined ? undefined : new RegExp(pattern, 'g');
        last.shown = { line, text, isAnyOrder: marks.includes('any-order'), varies };
      } catch (error) {
        report((error as Error).message);
      }
    }
  }
  const links = insideFolds(page).flatMap((node) => (node.type === 'link' && RECIPE_LINK.exec(node.url)?.[1]) || []);
  return { recipe: { name: slug, buildsOn: [...new Set(links)], blocks }, findings };
}
