import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';

const LOADER = fileURLToPath(new URL('../scripts/visible-islands.ts', import.meta.url));
const ISLAND = /<astro-island [^>]*>/g;
/** Its directive for `client:visible`, then the element's definition. */
const ASTRO_LOADER = /<script>[^<]*"astro:visible"[^<]*<\/script><script>.*?<\/script>/s;
/** A value of a type that the light loader doesn't know, such as a Map or a Date. */
const RICH_PROP = /(&quot;:|[[,])\[([2-9]|10),/;

let loader: string | undefined;

const isPlain = (tag: string): boolean =>
  / client="visible"/.test(tag) &&
  / component-export="[\w$]+"/.test(tag) &&
  !/rootMargin/.test(tag) &&
  !RICH_PROP.test(tag);

/** Swaps Astro's island loader for one a quarter of its size, unless the page needs something that only Astro's does. */
export function withLightIslands(html: string): string {
  if (html.includes('<astro-slot') || !(html.match(ISLAND) ?? []).every(isPlain)) return html;
  loader ??= buildSync({ entryPoints: [LOADER], bundle: true, minify: true, format: 'esm', write: false })
    .outputFiles[0]?.text;
  return html.replace(ASTRO_LOADER, () => `<script type="module">${loader?.trim()}</script>`);
}
