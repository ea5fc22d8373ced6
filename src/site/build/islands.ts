import { fileURLToPath } from 'node:url';
import preact from '@astrojs/preact';
import type { AstroIntegration } from 'astro';
import { oneLanguagePerPage } from './one-language.ts';
import { chunksByChapter } from './page-chunks.ts';
import { shortPrivateNames } from './private-names.ts';
import { smallerScripts } from './smaller-scripts.ts';

const HYDRATE = fileURLToPath(new URL('../scripts/hydrate.ts', import.meta.url));
const RENDER = fileURLToPath(new URL('./render-once.ts', import.meta.url));

/** Preact islands that load one language's messages and hydrate once those have arrived. */
export function islands(): AstroIntegration {
  const integration = preact();
  return {
    ...integration,
    hooks: {
      ...integration.hooks,
      'astro:config:setup': (options) => {
        options.updateConfig({
          vite: { plugins: [oneLanguagePerPage(), chunksByChapter(HYDRATE), smallerScripts(), shortPrivateNames()] },
        });
        return integration.hooks['astro:config:setup']?.({
          ...options,
          addRenderer: (renderer) =>
            options.addRenderer({ ...renderer, clientEntrypoint: HYDRATE, serverEntrypoint: RENDER }),
        });
      },
    },
  };
}
