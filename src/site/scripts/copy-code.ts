const NOTICE_MS = 2000;

/** The copy button of a code block. It goes by the copy event, because plain HTTP has no clipboard API. */
export function connectCopyButton(button: HTMLElement): void {
  const { code = '', copied = '' } = button.dataset;
  button.addEventListener('click', () => {
    const fill = (event: ClipboardEvent): void => {
      // Expressive Code writes a line break in the attribute as DEL.
      event.clipboardData?.setData('text/plain', code.replaceAll('\x7f', '\n'));
      event.preventDefault();
      const notice = document.createElement('div');
      notice.className = 'feedback show';
      notice.append(copied);
      button.previousElementSibling?.replaceChildren(notice);
      setTimeout(() => notice.remove(), NOTICE_MS);
    };
    addEventListener('copy', fill);
    // Safari copies only while something is selected.
    getSelection()?.selectAllChildren(button.closest('figure') ?? button);
    document.execCommand('copy');
    getSelection()?.empty();
    removeEventListener('copy', fill);
  });
}
