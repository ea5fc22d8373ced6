import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { AstroIntegration } from 'astro';
import type { Plugin } from 'vite';
import { noticesFor } from './licences.ts';

/** These put scripts, styles and fonts into pages without passing through the browser's bundle. */
const INLINED = [
  'astro',
  '@astrojs/starlight',
  '@expressive-code/core',
  '@expressive-code/plugin-frames',
  '@fontsource-variable/onest',
  'pretendard',
];

/** Publishes notices.txt, with the licence of every package whose code or fonts reach a reader. */
export function notices(): AstroIntegration {
  const shipped = new Set(INLINED.map((name) => resolve('node_modules', name)));
  const collect = (): Plugin => ({
    name: 'offset-zero:notices',
    generateBundle(_options, bundle) {
      const isForBrowser = this.environment.config.consumer === 'client';
      for (const output of Object.values(bundle)) {
        if (output.type === 'asset') for (const file of output.originalFileNames) shipped.add(resolve(file));
        else if (isForBrowser) for (const id of output.moduleIds) shipped.add(id);
      }
    },
  });
  return {
    name: 'offset-zero:notices',
    hooks: {
      'astro:config:setup': ({ updateConfig }) => {
        updateConfig({ vite: { plugins: [collect()], worker: { plugins: () => [collect()] } } });
      },
      'astro:build:generated': ({ dir }) => writeFileSync(new URL('notices.txt', dir), noticesFor(shipped)),
    },
  };
}
