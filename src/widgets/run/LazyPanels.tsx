import { lazyComponent } from '../kit/lazy-component.tsx';

/** For panels that open on a tap: the narration's sentences are a large part of what a chapter would load. */
export const LazyPanels = lazyComponent(() => import('./Panels.tsx').then((module) => module.Panels));
