import { getCollection, render } from 'astro:content';
import type { Language } from '../i18n/language.ts';
import type { Lesson } from './lessons.ts';
import { chapterNumber, type OutlinePart, outline } from './outline.ts';

/** The pages that exist in a language, as their frontmatter arranges them. */
export async function courseOutline(lang: Language): Promise<OutlinePart[]> {
  const prefix = `${lang}/`;
  const entries = await getCollection('docs', ({ id, data }) => id.startsWith(prefix) && !data.draft);
  return outline(entries.map(({ id, data }) => ({ ...data, slug: id.slice(prefix.length) })));
}

/** The lessons of the page being rendered: none, unless it is a chapter. */
export async function lessonsOf({ locals }: { locals: App.Locals }): Promise<Lesson[]> {
  const { entry } = locals.starlightRoute;
  if (chapterNumber(entry.data) === undefined) return [];
  return (await render(entry)).remarkPluginFrontmatter.lessons ?? [];
}
