import starlight from '@astrojs/starlight';
import { defineConfig, passthroughImageService } from 'astro/config';
import { LANGUAGE_NAMES, LANGUAGES } from './src/i18n/language.ts';
import { codeBlockLabels, codeBlocks } from './src/site/build/code-blocks.ts';
import { contentChecks } from './src/site/build/content-checks.ts';
import { embedPages } from './src/site/build/embed-pages.ts';
import { finishPages } from './src/site/build/finish-pages.ts';
import { fonts } from './src/site/build/fonts.ts';
import { headingLinks } from './src/site/build/heading-links.ts';
import { islands } from './src/site/build/islands.ts';
import { notices } from './src/site/build/notices.ts';
import { offline } from './src/site/build/offline.ts';
import { outsideOutDir } from './src/site/build/outside-out-dir.ts';
import { quickBuild } from './src/site/build/quick-build.ts';
import { rehypeTables } from './src/site/build/rehype-tables.ts';
import { remarkBaseLinks } from './src/site/build/remark-base-links.ts';
import { remarkLessons } from './src/site/build/remark-lessons.ts';
import { remarkSamples } from './src/site/build/remark-samples.ts';
import { remarkSearchAnchors } from './src/site/build/remark-search-anchors.ts';
import { searchIndex } from './src/site/build/search-index.ts';
import { sitemap } from './src/site/build/sitemap.ts';
import { stamp } from './src/site/build/stamp.ts';
import { remarkEmbeds } from './src/site/source/remark-embeds.ts';
import { remarkHeadingIds } from './src/site/source/remark-heading-ids.ts';
import { SYNTAX_PLUGINS } from './src/site/source/syntax.ts';

const address = process.env.OFFSET_ZERO_SITE ? new URL(process.env.OFFSET_ZERO_SITE) : undefined;
const base = address?.pathname ?? '/';

// A build or a type check would otherwise replace the caches of a running dev server.
const cache = `./node_modules/.cache/offset-zero/${process.argv.includes('dev') ? 'dev' : 'build'}`;

const REPLACED_COMPONENTS = [
  'Head',
  'ThemeProvider',
  'Header',
  'PageFrame',
  'Sidebar',
  'TwoColumnContent',
  'ContentPanel',
  'PageTitle',
  'Footer',
];

export default defineConfig({
  site: address?.origin,
  base,
  cacheDir: `${cache}/astro`,
  // course.test is the name that the browser tests give to loopback.
  server: { host: '127.0.0.1', allowedHosts: ['course.test'] },
  devToolbar: { enabled: false },
  prefetch: false,
  image: { service: passthroughImageService() },
  markdown: {
    gfm: false,
    // It would turn --json into a dash, and Russian quotes are not English ones.
    smartypants: false,
    remarkPlugins: [
      ...SYNTAX_PLUGINS,
      remarkLessons,
      remarkHeadingIds,
      remarkSamples,
      remarkSearchAnchors,
      remarkEmbeds,
      [remarkBaseLinks, { base }],
    ],
    rehypePlugins: [rehypeTables],
  },
  integrations: [
    islands(),
    fonts(),
    quickBuild(),
    notices(),
    sitemap(),
    starlight({
      title: 'Offset Zero',
      defaultLocale: 'ko',
      locales: Object.fromEntries(LANGUAGES.map((lang) => [lang, { lang, label: LANGUAGE_NAMES[lang] }])),
      markdown: { processedDirs: ['./content'] },
      sidebar: [],
      disable404Route: true,
      pagefind: false,
      customCss: ['./src/site/styles/index.css'],
      components: Object.fromEntries(REPLACED_COMPONENTS.map((name) => [name, `./src/site/components/${name}.astro`])),
      expressiveCode: codeBlocks,
      plugins: [codeBlockLabels],
    }),
    headingLinks(),
    // In this order: each reads what those before it have written.
    finishPages(),
    embedPages(),
    searchIndex(),
    offline(),
    contentChecks(),
    stamp(),
    outsideOutDir(),
  ],
  vite: {
    cacheDir: `${cache}/vite`,
    // Found late, these would make the dev server reload the page in the middle of a run.
    optimizeDeps: {
      include: ['preact/hooks', 'nanostores', '@nanostores/preact', 'valibot', 'yaml'],
    },
  },
});
