import type { Plugin } from 'vite';

const WHOLE = /\/sim\/(engine\/parts|tools\/models)\/whole\.ts$/;

/**
 * Leaves the engine's parts out of the pages' bundle. An island loads those that it needs before it hydrates.
 * Workers are bundled without this plugin, and so have them all.
 */
export function engineWithoutParts(): Plugin {
  return {
    name: 'offset-zero:engine-parts',
    apply: 'build',
    enforce: 'pre',
    load: (id, options) => (!options?.ssr && WHOLE.test(id) ? 'export const PARTS = {};' : undefined),
  };
}
