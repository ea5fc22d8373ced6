import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { visit } from 'unist-util-visit';
import { glossaryMessages } from '../../i18n/glossary/index.ts';
import { TERM_IDS, TERMS, type TermId } from '../../i18n/glossary/terms.ts';
import type { Language } from '../../i18n/language.ts';
import { termAnchor, termIntroducedBy } from '../anchors.ts';
import { chapterNumber } from '../outline.ts';
import { stemOf, wordsOf } from '../search/words.ts';
import { filesUnder } from '../source/files.ts';
import { explicitId } from '../source/remark-heading-ids.ts';
import { parsePage, type SourcePage } from '../source/source-page.ts';

const HEADING_WEIGHT = 5;

export interface TermPlace {
  /** The chapter's slug. */
  chapter: string;
  /** Empty for the chapter's start. */
  anchor: string;
}

/** The section that says a name of the term most often. */
function busiestSection(names: readonly string[], page: SourcePage | undefined): string {
  if (!page) return '';
  const stems = (text: string): string => wordsOf(text).reduce((all, word) => `${all}${stemOf(word.text)} `, ' ');
  const wanted = names.map(stems);
  const counts = new Map<string, number>();
  let section = '';
  visit(page.tree, (node, _index, parent) => {
    if (node.type === 'heading') section = explicitId(node) ?? section;
    if (node.type !== 'text' && node.type !== 'inlineCode') return;
    const text = stems(node.value);
    const weight = parent?.type === 'heading' ? HEADING_WEIGHT : 1;
    if (wanted.some((name) => text.includes(name))) counts.set(section, (counts.get(section) ?? 0) + weight);
  });
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0] ?? '';
}

/** Where each term is taught: at its first `<NewTerm>` in the course or, without one, in the chapter that its entry names. */
export function termPlacesIn(pages: readonly SourcePage[], lang: Language): Record<TermId, TermPlace> {
  const numberOf = ({ frontmatter }: SourcePage): number => chapterNumber(frontmatter) ?? 0;
  const chapters = pages
    .filter(({ frontmatter }) => chapterNumber(frontmatter) !== undefined)
    .sort((a, b) => numberOf(a) - numberOf(b));
  const introduced = new Map<TermId, TermPlace>();
  for (const { slug, tree } of chapters) {
    visit(tree, (node) => {
      const id = termIntroducedBy(node);
      if (id && !introduced.has(id)) introduced.set(id, { chapter: slug, anchor: termAnchor(id) });
    });
  }
  const placeOf = (id: TermId): TermPlace => {
    const { chapter, names } = TERMS[id];
    const page = chapters.find(({ slug }) => slug === chapter);
    return (
      introduced.get(id) ?? {
        chapter,
        anchor: busiestSection([...names, ...glossaryMessages[lang].terms[id].names], page),
      }
    );
  };
  return Object.fromEntries(TERM_IDS.map((id) => [id, placeOf(id)])) as Record<TermId, TermPlace>;
}

export function termPlaces(root: string, lang: Language): Record<TermId, TermPlace> {
  const directory = join(root, 'content', lang);
  const pages = filesUnder(directory)
    .filter((path) => path.endsWith('.mdx'))
    .map((path) => parsePage(lang, path, readFileSync(join(directory, path), 'utf8')));
  return termPlacesIn(
    pages.filter(({ frontmatter }) => frontmatter.draft !== true),
    lang,
  );
}
