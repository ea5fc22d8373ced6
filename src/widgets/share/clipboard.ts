/** Whether the text reached the clipboard. Call it from a click: browsers allow both ways only then. */
export async function copyText(text: string, beside: HTMLElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyBySelection(text, beside);
  }
}

/** A page on plain HTTP has no clipboard API. The field goes next to the button, as a modal dialog makes all else inert. */
function copyBySelection(text: string, beside: HTMLElement): boolean {
  const field = Object.assign(document.createElement('textarea'), { value: text, readOnly: true });
  field.style.cssText = 'position:fixed;top:0;left:0;opacity:0;font-size:16px';
  beside.after(field);
  field.select();
  field.setSelectionRange(0, text.length);
  try {
    return document.execCommand('copy');
  } catch {
    return false;
  } finally {
    field.remove();
    beside.focus({ preventScroll: true });
  }
}
