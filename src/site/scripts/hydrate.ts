import { type ComponentType, h, hydrate, render } from 'preact';
import { messagesLoaded } from '../../i18n/loading.ts';

type Render = (component: ComponentType, props: object, slots: object, how: { client: string }) => Promise<void>;

/** Astro's renderer, less the slots and signals that no island takes. Every catalogue has started to load by now. */
export default function hydrateWithMessages(island: HTMLElement): Render {
  return async (component, props, _slots, { client }) => {
    await messagesLoaded();
    if (!island.hasAttribute('ssr')) return;
    if (client === 'only') island.replaceChildren();
    (client === 'only' ? render : hydrate)(h(component, props), island);
  };
}
