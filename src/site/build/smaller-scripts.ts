import { minify } from 'terser';
import type { Plugin } from 'vite';
import { LESSON_CHUNK } from './page-chunks.ts';

/** Starlight's script for its own sidebar, which no page has. */
const UNUSED_SCRIPT = /\/starlight\/components\/SidebarPersistState\.ts$/;

const SHELL_CHUNK = 'Header.astro';

/** With one keyword for every variable, more declarations join. The type checker has already done the job of `const`. */
function withLetForConst(code: string, program: object): string {
  const starts = new Set<unknown>();
  const visit = (node: unknown): void => {
    if (typeof node !== 'object' || node === null) return;
    if ('kind' in node && node.kind === 'const' && 'start' in node) starts.add(node.start);
    Object.values(node).forEach(visit);
  };
  visit(program);
  return code.replace(/const/g, (word, start) => (starts.has(start) ? 'let' : word));
}

/** Tells Terser to call a variable what it is exported as, which turns `export{Xy as aB}` into `export{aB}`. */
function exportedNames(code: string): object {
  const list = /\bexport\s*\{([^}]*)\};?\s*$/.exec(code)?.[1] ?? '';
  // Names of one letter are worth more inside functions.
  const pairs = [...list.matchAll(/([\w$]+) as ([\w$]{2})(?![\w$])/g)];
  return { vars: { props: Object.fromEntries(pairs.map(([, local, exported]) => [`$${local}`, exported])) } };
}

/** Makes browser code smaller than Vite's defaults do. */
export function smallerScripts(): Plugin {
  return {
    name: 'offset-zero:smaller-scripts',
    apply: (config, { command }) => command === 'build' && !config.build?.ssr,
    enforce: 'pre',
    // Preact's `h` takes children as arguments, which is shorter than the automatic runtime's property.
    config: () => ({
      esbuild: {
        jsx: 'transform',
        jsxFactory: '_h',
        jsxFragment: '_Fragment',
        jsxInject: "import { h as _h, Fragment as _Fragment } from 'preact'",
      },
    }),
    configResolved({ plugins }) {
      // It wraps each import() in code that fetches styles, and Astro has already linked every one of them in the page.
      const loader = plugins.findIndex(({ name }) => name === 'vite:build-import-analysis');
      if (loader >= 0) (plugins as Plugin[]).splice(loader, 1);
    },
    load: (id) => (UNUSED_SCRIPT.test(id) ? '' : undefined),
    renderChunk: {
      order: 'post',
      // Terser is slow, so it gets only the code that is on a budget.
      async handler(code, { name }) {
        if (![LESSON_CHUNK, SHELL_CHUNK].some((start) => name.startsWith(start))) return;
        const compress = {
          passes: 2,
          pure_getters: true,
          unsafe_arrows: true,
          lhs_constants: false,
          keep_fargs: false,
        };
        return (
          await minify(withLetForConst(code, this.parse(code)), {
            module: true,
            ecma: 2020,
            compress,
            nameCache: exportedNames(code),
          })
        ).code;
      },
    },
  };
}
