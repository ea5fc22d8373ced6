import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useMessages } from '../../i18n/context.ts';
import { kitMessages } from '../../i18n/kit/index.ts';
import { lazyModule } from '../kit/lazy-module.ts';
import type { PanelsProps } from './Panels.tsx';

const { useModule: usePanels } = lazyModule(() => import('./Panels.tsx'));

/** For panels that open on a tap: the narration's sentences are a large part of what a chapter would load. */
export function LazyPanels(props: PanelsProps): JSX.Element {
  const { notLoaded } = useMessages(kitMessages);
  const code = usePanels(true);
  return code ? <code.Panels {...props} /> : <p role="alert">{code === null && notLoaded}</p>;
}

export function FoldedPanels({ summary, ...props }: PanelsProps & { summary: string }): JSX.Element {
  const [isUnfolded, setUnfolded] = useState(false);
  return (
    <details class="oz-run-more" onToggle={(event) => setUnfolded(event.currentTarget.open)}>
      <summary>{summary}</summary>
      {isUnfolded && <LazyPanels {...props} />}
    </details>
  );
}
