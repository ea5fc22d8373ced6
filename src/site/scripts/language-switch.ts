import { handOver, takeOver } from '../../widgets/storage/handover.ts';
import { sectionBeingRead, sectionHeadings, topOf } from './sections.ts';

const PLACE_KEY = 'offset-zero:place:1';

const openLesson = (): HTMLElement | null => document.querySelector('[data-reading=lessons] .oz-lesson[data-open]');

/** The first lesson needs no anchor. */
const laterLesson = (): string | undefined =>
  openLesson()?.previousElementSibling?.matches('.oz-lesson') ? openLesson()?.dataset.lesson : undefined;

/** On the other page a scene holds the text back until it has come into view and taken its state over. */
const isPlayed = (): boolean => Boolean(openLesson()?.matches('[data-revealed], :not(:has([data-holding]))'));

/** Where a section starts and how tall it is. With no heading, it is the text before the first one. */
function extent(heading: HTMLElement | undefined): { top: number; height: number } {
  const headings = sectionHeadings();
  const next = headings[heading ? headings.indexOf(heading) + 1 : 0];
  const page = document.body.getBoundingClientRect();
  const top = heading ? topOf(heading) : page.top;
  return { top, height: (next ? topOf(next) : page.bottom) - top };
}

/** The anchor names the section. This adds how far into it the reader was, so the same widget stays on screen. */
function savePlace(destination: string, heading: HTMLElement | undefined): void {
  const { top, height } = extent(heading);
  if (top < 0) handOver(PLACE_KEY, { destination, share: -top / height, isPlayed: isPlayed() });
}

function restorePlace({
  destination,
  share,
  isPlayed,
}: {
  destination: string;
  share: number;
  isPlayed: boolean;
}): void {
  if (destination !== location.pathname + location.hash || !(share > 0 && share <= 1)) return;
  if (isPlayed) openLesson()?.toggleAttribute('data-revealed', true);
  const { top, height } = extent(sectionHeadings().find(({ id }) => `#${id}` === location.hash));
  scrollBy(0, top + share * height);
}

/** Makes the link to the other language keep the section and the run. */
export function connectLanguageSwitch(link: HTMLAnchorElement): void {
  const prepare = (): void => {
    // Widgets answer by writing their run to session storage or the query, so the query is read afterwards.
    dispatchEvent(new Event('offset-zero:leave'));
    const heading = sectionBeingRead(sectionHeadings());
    link.search = location.search;
    link.hash = heading?.id ?? laterLesson() ?? '';
    savePlace(link.pathname + link.hash, heading);
  };
  // The last two are the ways to open it in a new tab.
  for (const type of ['click', 'auxclick', 'contextmenu']) link.addEventListener(type, prepare);
  // The browser jumps to the anchor when parsing ends, and would undo an earlier scroll.
  addEventListener('DOMContentLoaded', () => requestAnimationFrame(() => takeOver(PLACE_KEY, restorePlace)));
}
