import { Finder, type Found } from './finder.ts';
import type { SearchData } from './types.ts';

function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Its best link is marked: the one that Enter follows if this result comes first. */
function resultOf({ page, places, isNamed }: Found, home: string): HTMLElement {
  const href = home + (page.slug && `${page.slug}/`);
  const number = page.chapter === null ? [] : [element('span', { className: 'oz-cell' }, String(page.chapter)), ' '];
  const result = element(
    'li',
    {},
    element('a', { className: 'oz-found-page', href }, ...number, page.title),
    ...places.map(({ section: { anchor, heading }, excerpt }) =>
      element(
        'a',
        { className: 'oz-found-place', href: anchor ? `${href}#${anchor}` : href },
        ...(heading ? [element('strong', {}, heading), ' '] : []),
        element('span', {}, ...excerpt.map(({ text, isMatch }) => (isMatch ? element('mark', {}, text) : text))),
      ),
    ),
  );
  result.children[isNamed || places.length === 0 ? 0 : 1]?.toggleAttribute('data-best');
  return result;
}

async function loadFinder(home: string): Promise<Finder> {
  const response = await fetch(`${home}search.json`);
  const data: SearchData = await response.json();
  if (data.format !== 1) throw new Error('The search index is of a newer format than this page.');
  return new Finder(data);
}

function moveFocus(event: KeyboardEvent, stops: HTMLElement[]): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  // While a syllable is being composed, the keys belong to the input method.
  if (event.isComposing) return;
  if (step) {
    event.preventDefault();
    stops.at((stops.indexOf(document.activeElement as HTMLElement) + step) % stops.length)?.focus();
  } else if (event.target instanceof HTMLAnchorElement && /^(\S|Backspace|Process)$/.test(event.key)) stops[0]?.focus();
}

/** Brings the search dialog to life. It rejects if the index can't be loaded, and may then be called again. */
export async function connectResults(dialog: HTMLDialogElement): Promise<void> {
  const { home = '', hint = '', nothing = '', count = '' } = dialog.dataset;
  const finder = await loadFinder(home);
  const input = dialog.querySelector('input') as HTMLInputElement;
  const status = dialog.querySelector('[role=status]') as HTMLElement;
  const list = dialog.querySelector('ol') as HTMLElement;

  const show = (isComposing: boolean): void => {
    const found = finder.find(input.value);
    // Half a syllable finds nothing, and the list would blink on every other key.
    if (isComposing && found.length === 0) return;
    list.replaceChildren(...found.map((each) => resultOf(each, home)));
    list.scrollTop = 0;
    if (found.length > 0) status.textContent = `${count} ${found.length}`;
    else status.textContent = input.value.trim() ? nothing : hint;
  };
  input.addEventListener('input', (event) => show(event instanceof InputEvent && event.isComposing));
  input.addEventListener('compositionend', () => show(false));
  // The Enter that ends a Hangul syllable fires two key events, but submits at most once.
  input.form?.addEventListener('submit', () => list.querySelector<HTMLElement>('[data-best]')?.click());
  dialog.addEventListener('keydown', (event) => moveFocus(event, [input, ...list.querySelectorAll('a')]));
  // A result on this same page only scrolls it.
  dialog.addEventListener('click', ({ target, ctrlKey, metaKey }) => {
    if (target === dialog || (!ctrlKey && !metaKey && (target as Element).closest('a'))) dialog.close();
  });
  show(false);
}
