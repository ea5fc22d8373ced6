/** The element that a hash names. Authors' anchors are Latin, so none needs decoding. */
export function targetOf(hash: string): HTMLElement | null {
  return hash ? document.getElementById(hash.slice(1)) : null;
}

/** Answers whether any of them was shut. */
export function openFoldsAround(target: Element): boolean {
  const fold = target.closest<HTMLDetailsElement>('details:not([open])');
  if (!fold) return false;
  fold.open = true;
  openFoldsAround(fold);
  return true;
}
