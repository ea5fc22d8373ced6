import { readFileSync } from 'node:fs';
import { isCSSRequest, type Plugin } from 'vite';
import { LANGUAGES, type Language } from '../../i18n/language.ts';
import { importedBy, type ModuleLookup, neededBy } from './module-graph.ts';
import { deferredFile } from './one-language.ts';

/** The name of every chunk that a chapter loads begins with this. */
export const LESSON_CHUNK = 'lesson';

/** Astro's entry for an island is a module of its own that re-exports the component. */
const ISLAND_PREFIX = '\0astro-entry:';
const CONTENT_PAGE = /\/content\/(?:ko|ru)\/(.+)\.mdx$/;
const CHAPTER_PART = /^part: *(log|replication)\b/m;

interface Chapter {
  slug: string;
  lang: Language;
  modules: Set<string>;
}

function chunkName(users: readonly Chapter[], chapterCount: number): string {
  const slugs = [...new Set(users.map(({ slug }) => slug))].sort();
  const languages = [...new Set(users.map(({ lang }) => lang))];
  const isCommon = slugs.length > chapterCount / 2;
  return [LESSON_CHUNK, ...(isCommon ? [] : slugs), ...(languages.length === 1 ? languages : [])].join('-');
}

/** Each module's chunk, given what each chapter imports. Modules that no chapter loads are left to Rollup. */
export function assignChunks(
  imports: ReadonlyMap<string, ReadonlySet<string>>,
  renderer: string,
  lookUp: ModuleLookup,
): Map<string, string> {
  const chapters = [...imports].flatMap(([slug, imported]) => {
    const islands = [...imported].map((id) => ISLAND_PREFIX + id).filter((id) => lookUp(id));
    const code = neededBy([...islands, renderer], lookUp);
    return LANGUAGES.map((lang): Chapter => {
      const messages = [...code].flatMap((id) => deferredFile(id, lang) ?? []);
      return { slug, lang, modules: new Set([...code, ...neededBy(messages, lookUp)]) };
    });
  });
  const ids = [...new Set(chapters.flatMap(({ modules }) => [...modules]))].filter((id) => !isCSSRequest(id));
  const usersOf = (id: string): Chapter[] => chapters.filter(({ modules }) => modules.has(id));
  return new Map(ids.map((id) => [id, chunkName(usersOf(id), imports.size)]));
}

/**
 * Cuts browser code by the chapters that use it. Rollup cuts by island, which gives a chapter dozens of files too small
 * to compress. Here what most chapters use is one file, cached after the first, and a chapter's own widgets are another.
 */
export function chunksByChapter(renderer: string): Plugin {
  // Filled by the server build, which comes first and alone knows what each page renders.
  const imports = new Map<string, Set<string>>();
  let chunks = new Map<string, string>();
  return {
    name: 'offset-zero:page-chunks',
    apply: 'build',
    enforce: 'post',
    buildEnd() {
      const lookUp: ModuleLookup = (id) => this.getModuleInfo(id);
      if (this.environment.config.consumer === 'client') {
        chunks = assignChunks(imports, renderer, lookUp);
        return;
      }
      for (const id of this.getModuleIds()) {
        const slug = CONTENT_PAGE.exec(id)?.[1];
        if (slug && CHAPTER_PART.test(readFileSync(id, 'utf8'))) imports.set(slug, importedBy(id, lookUp));
      }
    },
    outputOptions(options) {
      if (this.environment.config.consumer !== 'client') return;
      // Astro's own rule, which gives styles the files that they have in the server build.
      const ofStyles = typeof options.manualChunks === 'function' ? options.manualChunks : undefined;
      return {
        ...options,
        manualChunks: (id, graph) => chunks.get(id) ?? ofStyles?.(id, graph),
        onlyExplicitManualChunks: true,
        hoistTransitiveImports: false,
      };
    },
  };
}
