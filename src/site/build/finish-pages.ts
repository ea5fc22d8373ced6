import { readFileSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { isLanguage } from '../../i18n/language.ts';
import { filesUnder } from '../source/files.ts';
import { fontsFor, neverSwapTextFont, type Subset, subsetsIn } from './fonts.ts';

const SCRIPT = /<script type="module" src="([^"]+)"><\/script>/g;

const FIRST_SCREEN_LETTERS = 800;

type ScriptReader = (url: string) => string;

/** Starlight writes the dark theme into every page. Without it, a reader with no JavaScript gets the system's. */
function withoutTheme(html: string): string {
  return html.replace(/(<html[^>]*) data-theme="dark"/, '$1');
}

function withoutEmptyScripts(html: string, readScript: ScriptReader): string {
  return html.replace(SCRIPT, (tag, url: string) => (readScript(url).trim() ? tag : ''));
}

/** Otherwise they are found only once the text is laid out, and the first screen is drawn twice. */
function withEarlyFonts(html: string, subsets: readonly Subset[]): string {
  const lang = /<html[^>]* lang="(\w+)"/.exec(html)?.[1];
  const text = html.slice(html.indexOf('<main')).replace(/<(template|script|style)[\s\S]*?<\/\1>|<[^>]*>/g, '');
  const links = fontsFor(text.slice(0, FIRST_SCREEN_LETTERS), isLanguage(lang) ? lang : 'ko', subsets).map(
    (url) => `<link rel="preload" as="font" href="${url}" crossorigin>`,
  );
  return html.replace('</head>', `${links.join('')}</head>`);
}

/** The changes to the built pages that neither Astro nor Starlight has a setting for. */
export function finishPages(): AstroIntegration {
  return {
    name: 'offset-zero:finish-pages',
    hooks: {
      'astro:config:setup': ({ command, updateConfig }) => {
        if (command === 'build') updateConfig({ vite: { plugins: [neverSwapTextFont()] } });
      },
      'astro:build:done': ({ dir }) => {
        const directory = fileURLToPath(dir);
        const readScript = (url: string): string =>
          readFileSync(join(directory, '_astro', posix.basename(url)), 'utf8');
        const files = filesUnder(directory);
        const subsets = files.flatMap((path) =>
          path.endsWith('.css') ? subsetsIn(readFileSync(join(directory, path), 'utf8')) : [],
        );
        for (const path of files.filter((each) => each.endsWith('.html'))) {
          const file = join(directory, path);
          const html = withEarlyFonts(withoutTheme(readFileSync(file, 'utf8')), subsets);
          writeFileSync(file, withoutEmptyScripts(html, readScript));
        }
      },
    },
  };
}
