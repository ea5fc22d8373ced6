import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';
import type { Language } from '../../i18n/language.ts';

const CATALOGUE_INDEX = /\/i18n\/[^/]+\/index\.ts$/;
const LANGUAGE_IMPORT = /^\.\/(ko|ru)\.ts$/;
const LANGUAGE_FILE = /\/i18n\/[^/]+\/(ko|ru)\.ts$/;
const STAND_IN = '\0deferred-messages:';
// Without it Vite would compile the stand-in as TypeScript, after the file that it names.
const STAND_IN_SUFFIX = '.js';
const LOADING = fileURLToPath(new URL('../../i18n/loading.ts', import.meta.url));

/** The messages that a module loads on a page in this language, if it is a stand-in for them. */
export function deferredFile(id: string, lang: Language): string | undefined {
  const isStandIn = id.startsWith(STAND_IN) && id.endsWith(`/${lang}.ts${STAND_IN_SUFFIX}`);
  return isStandIn ? id.slice(STAND_IN.length, -STAND_IN_SUFFIX.length) : undefined;
}

/**
 * Makes a page load one language's messages. In browser code, a catalogue's imports of `./ko.ts` and `./ru.ts`
 * become stand-ins that fetch the real file only when the page is in that language.
 * Top-level await would be shorter, but Safari breaks when two islands import such a module at once.
 */
export function oneLanguagePerPage(): Plugin {
  return {
    name: 'offset-zero:one-language',
    enforce: 'pre',
    resolveId(source, importer, options) {
      if (options.ssr || !importer || !LANGUAGE_IMPORT.test(source)) return;
      const importerFile = importer.replace(/\?.*/, '');
      if (!CATALOGUE_INDEX.test(importerFile)) return;
      return STAND_IN + join(dirname(importerFile), source).replaceAll('\\', '/') + STAND_IN_SUFFIX;
    },
    load(id) {
      if (!id.startsWith(STAND_IN)) return;
      const file = id.slice(STAND_IN.length, -STAND_IN_SUFFIX.length);
      const language = LANGUAGE_FILE.exec(file)?.[1];
      return `import { deferMessages } from ${JSON.stringify(LOADING)};
        export const ${language} = deferMessages('${language}',
          () => import(${JSON.stringify(file)}).then((module) => module.${language}));`;
    },
    buildEnd() {
      if (this.environment.config.consumer !== 'client') return;
      for (const id of this.getModuleIds()) {
        const importer = LANGUAGE_FILE.test(id) && this.getModuleInfo(id)?.importers[0];
        if (importer) {
          this.error(`${importer} imports ${id}, so both languages would load it. Import the area's index.ts instead.`);
        }
      }
    },
  };
}
