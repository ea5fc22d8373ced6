import { fileURLToPath } from 'node:url';
import preact from '@astrojs/preact';
import type { AstroIntegration } from 'astro';
import type { Plugin } from 'vite';
import { engineWithoutParts } from './engine-parts.ts';
import { oneLanguagePerPage } from './one-language.ts';
import { lessonChunks } from './page-chunks.ts';

const HYDRATE = fileURLToPath(new URL('../scripts/hydrate.ts', import.meta.url));
const RENDER = fileURLToPath(new URL('./render-island.ts', import.meta.url));

/** Vite's helper fetches the styles of a lazy part, which Astro has already put in the page. */
const plainImports: Plugin = {
  name: 'offset-zero:plain-imports',
  apply: 'build',
  enforce: 'pre',
  load: (id) => (id === '\0vite/preload-helper.js' ? 'export const __vitePreload = (load) => load();' : undefined),
};

/** Preact islands that load one language's messages and hydrate once those have arrived. */
export function islands(): AstroIntegration {
  // Vite compiles JSX by itself, so no file needs to go through the preset's Babel.
  const integration = preact({ exclude: /./ });
  return {
    ...integration,
    hooks: {
      ...integration.hooks,
      'astro:build:setup': ({ target, updateConfig }) => {
        // Preloading would list every view's files in the code that all chapters load.
        if (target === 'client')
          updateConfig({
            build: {
              minify: 'terser',
              terserOptions: { ecma: 2020, safari10: false, compress: { passes: 3 }, format: { comments: false } },
              modulePreload: false,
              rollupOptions: { output: lessonChunks() },
            },
          });
      },
      'astro:config:setup': (options) => {
        options.updateConfig({ vite: { plugins: [oneLanguagePerPage(), engineWithoutParts(), plainImports] } });
        return integration.hooks['astro:config:setup']?.({
          ...options,
          addRenderer: (renderer) =>
            options.addRenderer({ ...renderer, clientEntrypoint: HYDRATE, serverEntrypoint: RENDER }),
        });
      },
    },
  };
}
