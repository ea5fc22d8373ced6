/** A heading starts the section being read once it has risen above this share of the window's height. */
export const READING_LINE = 0.35;

/** The headings on show that authors wrote, whose ids are the same in both languages. */
export function sectionHeadings(): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>('.sl-heading-wrapper > [id]')].filter((each) =>
    each.checkVisibility(),
  );
}

export function topOf(element: Element): number {
  return element.getBoundingClientRect().top;
}

export function sectionBeingRead(headings: readonly HTMLElement[]): HTMLElement | undefined {
  if (scrollY <= 0) return undefined;
  // The last sections can't rise that far, so at the end of the page the one that was jumped to counts.
  const isAtEnd = scrollY + innerHeight >= document.documentElement.scrollHeight - 2;
  const target = headings.find((heading) => `#${heading.id}` === location.hash);
  if (target && topOf(target) >= 0 && (isAtEnd || topOf(target) < innerHeight * READING_LINE)) return target;
  return headings.findLast((heading) => topOf(heading) < innerHeight * READING_LINE);
}

/** Marks the section being read in the table of contents, and closes the menu after a jump. */
export function followSections(contents: HTMLElement): void {
  const links = [...contents.querySelectorAll<HTMLAnchorElement>('.oz-sections a')];
  for (const link of links) link.addEventListener('click', () => contents.togglePopover?.(false));
  // A chapter marks its lessons itself.
  if (contents.querySelector('[data-lesson-link]')) return;
  const headings = sectionHeadings().filter((heading) => heading.tagName === 'H2');
  const mark = (): void => {
    const hash = `#${sectionBeingRead(headings)?.id}`;
    for (const link of links) link.ariaCurrent = link.hash === hash ? 'location' : null;
  };
  addEventListener('scroll', mark, { passive: true });
  mark();
}
