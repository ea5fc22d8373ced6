import { getCollection, render } from 'astro:content';
import type { Language } from '../i18n/language.ts';
import type { Lesson } from './lessons.ts';
import { chapterNumber, type OutlinePart, outline } from './outline.ts';

async function readOutline(lang: Language): Promise<OutlinePart[]> {
  const prefix = `${lang}/`;
  const entries = await getCollection('docs', ({ id, data }) => id.startsWith(prefix) && !data.draft);
  return outline(entries.map(({ id, data }) => ({ ...data, slug: id.slice(prefix.length) })));
}

const outlines: Partial<Record<Language, Promise<OutlinePart[]>>> = {};

/** The pages that exist in a language, as their frontmatter arranges them. The result is shared: don't change it. */
export function courseOutline(lang: Language): Promise<OutlinePart[]> {
  // The dev server must see an edited page.
  if (!outlines[lang] || import.meta.env.DEV) outlines[lang] = readOutline(lang);
  return outlines[lang];
}

/** The lessons of the page being rendered: none, unless it is a chapter. */
export async function lessonsOf({ locals }: { locals: App.Locals }): Promise<Lesson[]> {
  const { entry } = locals.starlightRoute;
  if (chapterNumber(entry.data) === undefined) return [];
  return (await render(entry)).remarkPluginFrontmatter.lessons ?? [];
}
