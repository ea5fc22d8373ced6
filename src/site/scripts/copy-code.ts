const NOTICE_MS = 2000;

/** The copy button of a code block. It goes by the copy event, because plain HTTP has no clipboard API. */
export function connectCopyButton(button: HTMLElement): void {
  const block = button.closest('figure') ?? button;
  button.addEventListener('click', () => {
    const fill = (event: ClipboardEvent): void => {
      // An empty line holds a line break.
      const lines = [...block.querySelectorAll('.code')].map((line) => line.textContent?.replace('\n', ''));
      event.clipboardData?.setData('text/plain', lines.join('\n'));
      event.preventDefault();
      const notice = document.createElement('div');
      notice.className = 'feedback show';
      notice.append(button.dataset.copied ?? '');
      button.previousElementSibling?.replaceChildren(notice);
      setTimeout(() => notice.remove(), NOTICE_MS);
    };
    addEventListener('copy', fill);
    // Safari copies only while something is selected.
    getSelection()?.selectAllChildren(block);
    document.execCommand('copy');
    getSelection()?.empty();
    removeEventListener('copy', fill);
  });
}
