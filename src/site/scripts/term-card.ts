const GAP_PX = 8;

/** Under the word, or over it where there is no room. On a phone the style sheet docks the card instead. */
function placeBeside(card: HTMLElement, word: HTMLElement): void {
  const { left, top, bottom } = word.getBoundingClientRect();
  const { clientWidth, clientHeight } = document.documentElement;
  const fitsUnder = bottom + card.offsetHeight + 2 * GAP_PX <= clientHeight;
  const y = fitsUnder ? bottom + GAP_PX : top - GAP_PX - card.offsetHeight;
  const x = Math.min(left, clientWidth - card.offsetWidth - GAP_PX);
  card.style.setProperty('--oz-card-x', `${Math.max(x, GAP_PX)}px`);
  card.style.setProperty('--oz-card-y', `${Math.max(y, GAP_PX)}px`);
}

/** The dialog itself handles Escape and gives the focus back. */
export function showTermCard(entry: HTMLDialogElement, link: HTMLElement): void {
  // A double click, while this code was on its way.
  if (document.querySelector('dialog[open]')) return;
  const card = document.body.appendChild(document.importNode(entry, true));
  card.addEventListener('close', () => card.remove());
  // The form fills the card, so a click on the dialog itself is a click on its backdrop.
  card.addEventListener('click', ({ target }) => {
    if (target === card || target instanceof HTMLAnchorElement) card.close();
  });
  card.showModal();
  placeBeside(card, link);
}
