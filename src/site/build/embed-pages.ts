import { mkdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { build, type Plugin } from 'esbuild';
import { embedMessages } from '../../i18n/embed/index.ts';
import { isLanguage, LANGUAGES, type Language, otherLanguage } from '../../i18n/language.ts';
import { escapeHtml, SLOTS } from '../../widgets/scene/embed/slots.ts';
import { noticesFor } from './licences.ts';

const ENTRY = fileURLToPath(new URL('../embed-page/main.tsx', import.meta.url));
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'";

/** Leaves out a language, and what follows a click on the share bar, which an embed doesn't have. */
function without(lang: Language): Plugin {
  return {
    name: 'leave-out',
    setup({ onLoad }) {
      const filter = new RegExp(`[\\\\/]i18n[\\\\/][^\\\\/]+[\\\\/]${lang}\\.ts$`);
      onLoad({ filter }, () => ({ contents: `export const ${lang} = {};` }));
      onLoad({ filter: /[\\/]share[\\/]launch\.tsx$/ }, () => ({ contents: 'export const launch = undefined;' }));
    },
  };
}

/**
 * A page that fetches nothing. In a sandboxed frame its origin is opaque, so a module or a font would need CORS headers,
 * which a static host may not send. With a scene in it, the same page is the single file.
 */
export async function embedPage(lang: Language): Promise<string> {
  const { outputFiles, metafile } = await build({
    entryPoints: [ENTRY],
    outdir: 'embed',
    write: false,
    bundle: true,
    minify: true,
    metafile: true,
    charset: 'utf8',
    target: ['es2022', 'safari16'],
    legalComments: 'none',
    define: { 'process.env.NODE_ENV': '"production"', 'import.meta.env.BASE_URL': '"/"' },
    plugins: [without(otherLanguage(lang))],
  });
  const [script, style] = ['.js', '.css'].map((ending) => outputFiles.find(({ path }) => path.endsWith(ending))?.text);
  const used = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
  return `<!doctype html>
<html lang="${lang}"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<link rel="icon" href="data:,">
${SLOTS.head}
<style>${style}</style>
<script>${script}</script>
</head><body><div id="embed"></div>
<noscript>${SLOTS.words}<p>${embedMessages[lang].needsScripts}</p></noscript>
<template>${escapeHtml(noticesFor(used.map((path) => resolve(path))))}</template>
</body></html>
`;
}

/** Writes `LANG/embed/`. It comes after the changes to Astro's pages, none of which is meant for it. */
export function embedPages(): AstroIntegration {
  return {
    name: 'offset-zero:embed-pages',
    hooks: {
      'astro:server:setup': ({ server }) => {
        server.middlewares.use((request, response, next) => {
          const lang = /\/(\w+)\/embed\/(\?|$)/.exec(request.url ?? '')?.[1];
          if (!isLanguage(lang)) return next();
          embedPage(lang).then((html) => response.setHeader('content-type', 'text/html').end(html), next);
        });
      },
      'astro:build:done': async ({ dir }) => {
        for (const lang of LANGUAGES) {
          const folder = new URL(`${lang}/embed/`, dir);
          mkdirSync(folder, { recursive: true });
          writeFileSync(new URL('index.html', folder), await embedPage(lang));
        }
      },
    },
  };
}
