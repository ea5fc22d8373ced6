import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useMessages } from '../../i18n/context.ts';
import { playgroundMessages } from '../../i18n/playground/index.ts';
import { Button } from '../kit/Button.tsx';
import './dialog.css';

const MARGIN_PX = 8;

export interface DialogProps {
  title: string;
  /** Given, the dialog is a small card beside this element, and a click elsewhere closes it. */
  anchor?: HTMLElement;
  onClose(): void;
  children: ComponentChildren;
}

/** Below the anchor if it fits, else above, else to its side: the thing clicked stays in view. */
function placeBeside(dialog: HTMLElement, anchor: HTMLElement): void {
  const box = anchor.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = dialog;
  const [mostLeft, mostTop] = [document.body.clientWidth - width - MARGIN_PX, innerHeight - height - MARGIN_PX];
  const top = [box.bottom + MARGIN_PX, box.top - height - MARGIN_PX].find((y) => y >= MARGIN_PX && y <= mostTop);
  const aside = box.right + MARGIN_PX <= mostLeft ? box.right + MARGIN_PX : box.left - width - MARGIN_PX;
  const left = top === undefined ? aside : box.left + (box.width - width) / 2;
  dialog.style.setProperty('--left', `${Math.max(MARGIN_PX, Math.min(left, mostLeft))}px`);
  dialog.style.setProperty('--top', `${Math.max(MARGIN_PX, top ?? Math.min(box.top, mostTop))}px`);
}

/** Open for as long as it is mounted. */
export function Dialog({ title, anchor, onClose, children }: DialogProps): JSX.Element {
  const messages = useMessages(playgroundMessages);
  const root = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = root.current as HTMLDialogElement;
    dialog.showModal();
    const place = (): void => anchor && placeBeside(dialog, anchor);
    const sizes = new ResizeObserver(place);
    place();
    sizes.observe(dialog);
    return () => {
      sizes.disconnect();
      // Closing, unlike removing, returns the focus to where it was.
      dialog.close();
    };
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape does the same.
    <dialog
      class="oz-pg-dialog"
      ref={root}
      aria-label={title}
      data-anchored={anchor ? '' : undefined}
      onClose={({ target }) => target === root.current && onClose()}
      onClick={({ target }) => anchor && target === root.current && onClose()}
    >
      <div class="oz-pg-dialog-head">
        <h2>{title}</h2>
        <Button icon="cross" label={messages.close} onClick={onClose} />
      </div>
      <div class="oz-pg-dialog-body">{children}</div>
    </dialog>
  );
}
