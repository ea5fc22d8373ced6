import type { JSX, RenderableProps } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';

/** A fold that draws what it holds only while it is open. */
export function LazyFold({
  summary,
  children,
  ...attributes
}: RenderableProps<{ class: string; summary: string }>): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const fold = useRef<HTMLDetailsElement>(null);
  // It may have been opened before the page came alive.
  useEffect(() => setOpen(Boolean(fold.current?.open)), []);
  return (
    <details {...attributes} ref={fold} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{summary}</summary>
      {isOpen && children}
    </details>
  );
}
