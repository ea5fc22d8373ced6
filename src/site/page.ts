import { isLanguage, type Language } from '../i18n/language.ts';

export interface Page {
  lang: Language;
  /** The same in both languages; empty for the home page. */
  slug: string;
  /** From the project's root: `content/ko/log.mdx`. */
  file: string;
  /** For error messages: the file and, in an embed, the line of its tag. */
  where: string;
}

interface Rendering {
  locals: App.Locals;
  props: object;
}

/** The page that a component is being rendered on. Call it as `pageOf(Astro)`. */
export function pageOf({ locals, props }: Rendering): Page {
  const { id, entry } = locals.starlightRoute;
  const [lang, ...rest] = id.split('/');
  const file = entry.filePath;
  if (!isLanguage(lang)) throw new Error(`${file}: a page must be in content/ko or content/ru.`);
  const where = 'data-line' in props ? `${file}:${props['data-line']}` : file;
  return { lang, slug: rest.join('/'), file, where };
}

/** A path inside the site, under the base that it is hosted at. */
export function sitePath(path: string): string {
  return `${import.meta.env.BASE_URL.replace(/\/$/, '')}/${path}`;
}

export function pagePath(lang: Language, slug = ''): string {
  return sitePath(slug ? `${lang}/${slug}/` : `${lang}/`);
}
