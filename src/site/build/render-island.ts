import preact from '@astrojs/preact/server.js';
import { partsIn } from '../engine-parts.ts';

const renderer: typeof preact = {
  ...preact,
  // Astro's Preact renderer recognises a component by rendering it, so each widget's experiment would run twice.
  check: async (component) => typeof component === 'function',
  async renderToStaticMarkup(component, props, slots, metadata) {
    const { html } = await preact.renderToStaticMarkup.call(this, component, props, slots, metadata);
    // A lesson's widget runs the experiments that it is given. A page such as the playground may run any.
    if (metadata?.hydrate !== 'visible') return { html };
    return { html, attrs: { 'data-parts': partsIn(props).join(' ') } };
  },
};

export default renderer;
