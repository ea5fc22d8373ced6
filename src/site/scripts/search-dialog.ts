/** Opens the dialog at once, since a phone shows its keyboard only within the tap, and loads the search meanwhile. */
export function connectSearch(button: HTMLElement): void {
  const dialog = button.nextElementSibling as HTMLDialogElement;
  let isAskedFor = false;
  const open = (event: Event): void => {
    event.preventDefault();
    dialog.showModal();
    dialog.querySelector('input')?.select();
    if (isAskedFor) return;
    isAskedFor = true;
    import('../search/results.ts')
      .then(({ connectResults }) => connectResults(dialog))
      .catch(() => {
        isAskedFor = false;
        dialog.querySelector('p')?.replaceChildren(dialog.dataset.failed ?? '');
      });
  };
  button.addEventListener('click', open);
  dialog.addEventListener('submit', (event) => event.target === dialog.firstElementChild && event.preventDefault());
  // By the key's place, so that it works under any layout.
  addEventListener('keydown', (event) => event.code === 'KeyK' && (event.ctrlKey || event.metaKey) && open(event));
}
