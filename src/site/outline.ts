export const PARTS = ['start', 'log', 'replication', 'applications', 'tools', 'reference'] as const;

export type Part = (typeof PARTS)[number];

export interface ListedPage {
  slug: string;
  title: string;
  description?: string | undefined;
  part?: Part | undefined;
  order?: number | undefined;
}

export interface OutlinePart {
  part: Part;
  pages: ListedPage[];
}

/** Chapters are numbered by their order; other pages are only sorted by it. */
export function chapterNumber({ part, order }: Pick<ListedPage, 'part' | 'order'>): number | undefined {
  return part === undefined || part === 'tools' || part === 'reference' ? undefined : order;
}

/** One language's pages in reading order. A part with no pages is left out. */
export function outline(pages: readonly ListedPage[]): OutlinePart[] {
  const sorted = [...pages].sort((a, b) => (a.order ?? 0) - (b.order ?? 0) || a.slug.localeCompare(b.slug, 'en'));
  return PARTS.map((part) => ({ part, pages: sorted.filter((page) => page.part === part) })).filter(
    ({ pages }) => pages.length > 0,
  );
}

export function neighbours(
  parts: readonly OutlinePart[],
  slug: string,
): Record<'previous' | 'next', ListedPage | undefined> {
  const pages = parts.flatMap((part) => part.pages);
  const index = pages.findIndex((page) => page.slug === slug);
  return { previous: pages[index - 1], next: index < 0 ? undefined : pages[index + 1] };
}
