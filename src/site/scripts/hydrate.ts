import preactRenderer from '@astrojs/preact/client.js';
import { messagesLoaded } from '../../i18n/loading.ts';

type Render = ReturnType<typeof preactRenderer>;

/** Astro has imported the island by now, so every catalogue that it uses has started to load. */
export default function hydrateWithMessages(island: HTMLElement): Render {
  const render = preactRenderer(island);
  return async (...parameters) => {
    await messagesLoaded();
    await render(...parameters);
  };
}
