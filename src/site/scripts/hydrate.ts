import { loadParts, type PartName } from '@offset-zero/sim';
import { type ComponentType, h, hydrate, render } from 'preact';
import { messagesLoaded } from '../../i18n/loading.ts';
import type { ViewName } from '../../widgets/scene/view-names.ts';
import { loadView } from '../../widgets/scene/views.ts';

type Render = (component: ComponentType, props: object, slots: object, how: { client: string }) => Promise<void>;

/** Astro's renderer, less the slots and signals that no island takes. Every catalogue has started to load by now. */
export default function hydrateWithMessages(island: HTMLElement): Render {
  return async (component, props, _slots, { client }) => {
    const pictures = [...island.querySelectorAll<HTMLElement>('.oz-picture')];
    const parts = island.dataset.parts?.split(' ').filter(Boolean) as PartName[] | undefined;
    await Promise.all([
      messagesLoaded(),
      loadParts(parts),
      ...pictures.map(({ dataset }) => loadView(dataset.view as ViewName)),
    ]);
    if (!island.hasAttribute('ssr')) return;
    if (client === 'only') island.replaceChildren();
    (client === 'only' ? render : hydrate)(h(component, props), island);
  };
}
