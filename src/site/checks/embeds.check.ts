import { readdirSync } from 'node:fs';
import { nearestName } from '@offset-zero/sim';
import { visit } from 'unist-util-visit';
import type { Finding } from '../source/finding.ts';
import { EMBEDS_DIRECTORY, type EmbedNode, importedNames, isEmbed } from '../source/remark-embeds.ts';
import { pagePairs, type SourcePage } from '../source/source-page.ts';
import type { Sources } from './check.ts';
import { firstDifference, type Item } from './same-sequence.ts';

/** Words of a sentence, which each language orders in its own way. */
const INLINE_EMBEDS = new Set(['Value', 'Default', 'Assumed', 'Term']);
const WORDING_ATTRIBUTES = new Set(['title', 'label', 'caption']);
/** Compared even when they hold Hangul or Cyrillic: a translated key hashes to another partition. */
const NEUTRAL_ATTRIBUTES = new Set(['experiment', 'quiz', 'id', 'key', 'keys']);
const WORDING = /[\p{Script=Hangul}\p{Script=Cyrillic}]/u;

function attributesOf(embed: EmbedNode | undefined): Map<string, string> {
  const entries = (embed?.attributes ?? []).map((attribute): [string, string] => {
    if (attribute.type === 'mdxJsxExpressionAttribute') return [`{${attribute.value}}`, ''];
    const { name, value } = attribute;
    if (typeof value === 'string') return [name, `="${value}"`];
    // Spacing and the kind of quote make no difference.
    return [name, value ? `={${value.value.replace(/\s+/g, '').replaceAll('"', "'")}}` : ''];
  });
  return new Map(entries.sort(([a], [b]) => a.localeCompare(b, 'en')));
}

function blockEmbedsOf(page: SourcePage): EmbedNode[] {
  const embeds: EmbedNode[] = [];
  visit(page.tree, (node) => {
    if (isEmbed(node) && !INLINE_EMBEDS.has(node.name)) embeds.push(node);
  });
  return embeds;
}

/** Each tag without its wording. An attribute is wording if either language wrote it in its own script. */
function neutralTags(embeds: readonly EmbedNode[], counterparts: readonly EmbedNode[]): Item[] {
  return embeds.map((embed, index) => {
    const theirs = attributesOf(counterparts[index]);
    const isNeutral = ([name, value]: [string, string]): boolean =>
      NEUTRAL_ATTRIBUTES.has(name) || !(WORDING_ATTRIBUTES.has(name) || WORDING.test(value + (theirs.get(name) ?? '')));
    const attributes = [...attributesOf(embed)].filter(isNeutral).map(([name, value]) => ` ${name}${value}`);
    return { text: `<${embed.name}${attributes.join('')}>`, line: embed.position?.start.line };
  });
}

function unknownEmbeds(page: SourcePage, known: readonly string[]): Finding[] {
  const ownImports = importedNames(page.tree);
  const findings: Finding[] = [];
  visit(page.tree, (node) => {
    if (!isEmbed(node) || known.includes(node.name) || ownImports.has(node.name) || node.name === 'Fragment') return;
    const nearest = nearestName(node.name, known);
    const message = `There is no src/site/embeds/${node.name}.astro.${nearest ? ` Did you mean <${nearest}>?` : ''}`;
    findings.push({ file: page.file, line: node.position?.start.line, message });
  });
  return findings;
}

/** Every embed exists, and both languages show the same ones, in the same order and with the same settings. */
export function checkSources({ pages }: Sources): Finding[] {
  const known = readdirSync(EMBEDS_DIRECTORY).flatMap((name) => /^(.+)\.astro$/.exec(name)?.[1] ?? []);
  const differences = pagePairs(pages).flatMap(([ko, ru]) => {
    const [inKorean, inRussian] = [blockEmbedsOf(ko), blockEmbedsOf(ru)];
    return firstDifference(ko, neutralTags(inKorean, inRussian), ru, neutralTags(inRussian, inKorean));
  });
  return [...pages.flatMap((page) => unknownEmbeds(page, known)), ...differences];
}
