import type { AstroIntegration } from 'astro';

/** Leaves out the steps of a build that change nothing in what it publishes. */
export function quickBuild(): AstroIntegration {
  return {
    name: 'offset-zero:quick-build',
    hooks: {
      'astro:build:setup': ({ target, updateConfig }) => {
        updateConfig({ build: { reportCompressedSize: false } });
        // The server's bundle is run once and thrown away.
        if (target === 'server') updateConfig({ build: { rollupOptions: { treeshake: false } } });
      },
    },
  };
}
