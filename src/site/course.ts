import { getCollection } from 'astro:content';
import type { Language } from '../i18n/language.ts';
import { type OutlinePart, outline } from './outline.ts';

/** The pages that exist in a language, as their frontmatter arranges them. */
export async function courseOutline(lang: Language): Promise<OutlinePart[]> {
  const prefix = `${lang}/`;
  const entries = await getCollection('docs', ({ id, data }) => id.startsWith(prefix) && !data.draft);
  return outline(entries.map(({ id, data }) => ({ ...data, slug: id.slice(prefix.length) })));
}
