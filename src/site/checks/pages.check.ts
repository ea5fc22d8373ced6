import { otherLanguage } from '../../i18n/language.ts';
import type { Finding } from '../source/finding.ts';
import { lineOf, pagePairs, type SourcePage } from '../source/source-page.ts';
import type { Sources } from './check.ts';

const SHARED_FRONTMATTER = ['part', 'order', 'template'];

function checkPage(page: SourcePage, pages: readonly SourcePage[]): Finding[] {
  const { file, lang, slug, frontmatter } = page;
  const other = otherLanguage(lang);
  const findings: Finding[] = [];
  if (!pages.some((each) => each.lang === other && each.slug === slug)) {
    findings.push({
      file,
      message: `Its counterpart ${file.replace(`/${lang}/`, `/${other}/`)} is missing or a draft.`,
    });
  }
  if (frontmatter.part === undefined) return findings;
  const first = pages.find(
    (each) =>
      each.lang === lang && each.frontmatter.part === frontmatter.part && each.frontmatter.order === frontmatter.order,
  );
  if (frontmatter.order === undefined) {
    findings.push({ file, line: lineOf(page, 'part:'), message: 'A page in a part needs an "order".' });
  } else if (first && first !== page) {
    findings.push({ file, line: lineOf(page, 'order:'), message: `${first.file} has the same "order".` });
  }
  return findings;
}

/** Both languages have the same pages, each in one and the same place in the course. */
export function checkSources({ pages }: Sources): Finding[] {
  const differences = pagePairs(pages).flatMap(([ko, ru]) =>
    SHARED_FRONTMATTER.filter((key) => ko.frontmatter[key] !== ru.frontmatter[key]).map((key) => ({
      file: ko.file,
      line: lineOf(ko, `${key}:`),
      message: `"${key}" is ${ko.frontmatter[key] ?? 'not set'} here, but ${ru.frontmatter[key] ?? 'not set'} in ${ru.file}.`,
    })),
  );
  return [...pages.flatMap((page) => checkPage(page, pages)), ...differences];
}
