/** Makes a link to the glossary show its entry in place, or be a plain link if the code for that can't be loaded. */
export function connectTermLink(link: HTMLAnchorElement): void {
  const entry = link.querySelector('template')?.content.querySelector('dialog');
  if (!entry) return;
  link.setAttribute('aria-haspopup', 'dialog');
  link.addEventListener('click', (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    import('./term-card.ts')
      .then(({ showTermCard }) => showTermCard(entry, link))
      .catch(() => location.assign(link.href));
  });
}
