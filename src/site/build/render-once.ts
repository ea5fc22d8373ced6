import preact from '@astrojs/preact/server.js';

/** Astro's Preact renderer recognises a component by rendering it, so each widget's experiment would run twice. */
export default { ...preact, check: async (component: unknown): Promise<boolean> => typeof component === 'function' };
