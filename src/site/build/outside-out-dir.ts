import { cpSync, rmSync } from 'node:fs';
import type { AstroIntegration } from 'astro';

/**
 * Makes `--outDir` outside the project safe. Astro would build in `.astro/`, publish all that it holds and then
 * delete it, from under a running dev server. This builds in the cache and copies the finished site out.
 */
export function outsideOutDir(): AstroIntegration {
  let destination: URL | undefined;
  return {
    name: 'offset-zero:outside-out-dir',
    hooks: {
      'astro:config:setup': ({ command, config, updateConfig }) => {
        if (command !== 'build' || config.outDir.href.startsWith(config.root.href)) return;
        destination = config.outDir;
        updateConfig({ outDir: new URL('out/', config.cacheDir) });
      },
      'astro:build:done': ({ dir, logger }) => {
        if (!destination) return;
        cpSync(dir, destination, { recursive: true });
        rmSync(dir, { recursive: true });
        logger.info(`Copied the site to ${decodeURIComponent(destination.pathname)}`);
      },
    },
  };
}
