import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Root } from 'mdast';
import remarkMdx from 'remark-mdx';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { parse as parseYaml, YAMLParseError } from 'yaml';
import { LANGUAGES, type Language } from '../../i18n/language.ts';
import { filesUnder } from './files.ts';
import type { Finding } from './finding.ts';
import { SYNTAX_PLUGINS } from './syntax.ts';

export interface SourcePage {
  /** `content/ko/log.mdx` */
  file: string;
  lang: Language;
  /** Empty for the home page. */
  slug: string;
  text: string;
  frontmatter: Record<string, unknown>;
  /** Its positions are lines of the file. */
  tree: Root;
}

const FRONTMATTER = /^\uFEFF?(---\r?\n[\s\S]*?\n)---/;
const parser = unified().use(remarkParse).use(remarkMdx).use(SYNTAX_PLUGINS);

/** `path` is below the language's directory: `log.mdx`. */
export function parsePage(lang: Language, path: string, text: string): SourcePage {
  const body = text.replace(FRONTMATTER, (block) => block.replace(/[^\n]/g, ''));
  return {
    file: `content/${lang}/${path}`,
    lang,
    slug: path.replace(/(^|\/)index\.mdx$|\.mdx$/, ''),
    text,
    frontmatter: parseYaml(FRONTMATTER.exec(text)?.[1] ?? '') ?? {},
    tree: parser.parse(body),
  };
}

function syntaxFinding(file: string, error: unknown): Finding {
  if (!(error instanceof Error)) throw error;
  const mdxLine = 'line' in error ? Number(error.line) : undefined;
  const line = error instanceof YAMLParseError ? error.linePos?.[0].line : mdxLine;
  return { file, line, message: error.message.split('\n')[0] ?? '' };
}

/** The pages that the build publishes, and the files that can't be parsed. */
export function readPages(root: string): { pages: SourcePage[]; unreadable: Finding[] } {
  const pages: SourcePage[] = [];
  const unreadable: Finding[] = [];
  for (const lang of LANGUAGES) {
    const directory = join(root, 'content', lang);
    for (const path of filesUnder(directory).filter((name) => /\.mdx?$/.test(name))) {
      try {
        if (path.endsWith('.md')) throw new Error('Only .mdx files become pages. Rename this one.');
        pages.push(parsePage(lang, path, readFileSync(join(directory, path), 'utf8')));
      } catch (error) {
        unreadable.push(syntaxFinding(`content/${lang}/${path}`, error));
      }
    }
  }
  return { pages: pages.filter((page) => page.frontmatter.draft !== true), unreadable };
}

/** The first line of a page that holds the text. */
export function lineOf(page: SourcePage, text: string): number | undefined {
  return page.text.split('\n').findIndex((line) => line.includes(text)) + 1 || undefined;
}

/** Each Korean page with its Russian counterpart, where both exist. */
export function pagePairs(pages: readonly SourcePage[]): [ko: SourcePage, ru: SourcePage][] {
  return pages.flatMap((ko) => {
    const ru = ko.lang === 'ko' && pages.find((page) => page.lang === 'ru' && page.slug === ko.slug);
    return ru ? [[ko, ru]] : [];
  });
}
