import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { STAMP_FILE, sourceStamp } from '../../disk/source-stamp.ts';

/** Records what the site was built from, so that `npm start` and `npm pack` build only when they must. */
export function stamp(): AstroIntegration {
  let root: string;
  let sources: string;
  return {
    name: 'offset-zero:stamp',
    hooks: {
      'astro:config:done': ({ config }) => {
        root = fileURLToPath(config.root);
      },
      'astro:build:start': () => {
        sources = sourceStamp(root, process.env.OFFSET_ZERO_SITE);
      },
      'astro:build:done': ({ dir }) => writeFileSync(new URL(STAMP_FILE, dir), sources),
    },
  };
}
