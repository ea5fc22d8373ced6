import { basename, dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isCSSRequest, normalizePath, type Rollup } from 'vite';
import { LANGUAGES } from '../../i18n/language.ts';
import { type ModuleLookup, neededBy } from './module-graph.ts';
import { deferredFile } from './one-language.ts';

const pathOf = (path: string): string => normalizePath(fileURLToPath(new URL(path, import.meta.url)));

/** Every chapter needs these. */
const SHARED = [
  '../scripts/hydrate.ts',
  '../../widgets/scene/LessonScene.tsx',
  '../../widgets/quiz/Quiz.tsx',
  '../../widgets/kit/Cell.tsx',
  '../../widgets/kit/Choice.tsx',
  '../../widgets/kit/TextField.tsx',
].map(pathOf);
const PARTS = pathOf('../../sim/tools/load-parts.ts');
/** Tools use the kit too, and must not fetch another chapter's views for it. */
const KIT = pathOf('../../widgets/kit/');
const VIEWS = pathOf('../../widgets/scene/views.ts');
/** Most chapters load this view, and others are built from its parts. */
const STAGE = pathOf('../../widgets/stage/stage.view.tsx');
/** Other views draw a log with it, and need no more of the stage. */
const LOG_STRIP = pathOf('../../widgets/kit/LogStrip.tsx');
/** Every page loads these, so they stay out of the chunk that has the engine. */
const STORAGE = ['../../widgets/storage/stored.ts', '../../widgets/storage/handover.ts'].map(pathOf);

/** `lag.rewind.view`: the budget tells by the name which views a file holds. */
const chunkOf = (views: readonly string[]): string =>
  [...views.map((id) => basename(id, '.view.tsx')).sort(), 'view'].join('.');

/** One file for each folder of views, with all that only they need. What folders share is left to Rollup. */
function viewChunks(lookUp: ModuleLookup): Map<string, string> {
  const views = lookUp(VIEWS)?.dynamicallyImportedIds ?? [];
  const chunks = new Map<string, string>();
  const met = new Set<string>();
  const folders = new Map(views.map((view) => [dirname(view), views.filter((id) => dirname(id) === dirname(view))]));
  for (const own of folders.values()) {
    for (const id of neededBy(own, lookUp)) {
      if (met.has(id) || id.startsWith(KIT)) chunks.delete(id);
      else chunks.set(id, chunkOf(own));
      met.add(id);
    }
  }
  for (const id of neededBy([STAGE], lookUp)) if (id !== LOG_STRIP) chunks.set(id, chunkOf([STAGE]));
  return chunks;
}

/** `name` gets the code, and `name-ko` and `name-ru` its messages. */
function codeAndMessages(name: string, roots: readonly string[], lookUp: ModuleLookup): Map<string, string> {
  const code = [...neededBy(roots, lookUp)];
  const chunks = new Map<string, string>();
  for (const lang of LANGUAGES) {
    const files = code.flatMap((id) => deferredFile(id, lang) ?? []);
    for (const id of neededBy(files, lookUp)) chunks.set(id, chunks.has(id) ? name : `${name}-${lang}`);
  }
  for (const id of code) chunks.set(id, name);
  return chunks;
}

/** `groups.part`, with all that this part of the engine needs. A later part that builds on it imports its file. */
function partChunks(lookUp: ModuleLookup): Map<string, string> {
  const parts = lookUp(PARTS)?.dynamicallyImportedIds ?? [];
  return new Map(
    parts.toReversed().flatMap((part) => [...neededBy([part], lookUp)].map((id) => [id, basename(part, '.ts')])),
  );
}

/** Where two need a module, the later has it. */
function assignChunks(lookUp: ModuleLookup): Map<string, string> {
  return new Map([
    ...viewChunks(lookUp),
    ...partChunks(lookUp),
    ...codeAndMessages('lesson', SHARED, lookUp),
    ...[...neededBy(STORAGE, lookUp)].map((id) => [id, 'storage'] as const),
  ]);
}

/**
 * Puts what scenes and checks need in one file, with a file of messages for each language. Rollup, which cuts the
 * rest, would make dozens of files of it, too small to compress.
 */
export function lessonChunks(): Rollup.OutputOptions {
  let chunks: Map<string, string> | undefined;
  return {
    onlyExplicitManualChunks: true,
    manualChunks(id, { getModuleInfo }) {
      chunks ??= assignChunks(getModuleInfo);
      // The header's script needs the loader too, and must not bring the engine to a page that has no widget.
      if (id.includes('vite/preload-helper')) return 'storage';
      return isCSSRequest(id) ? undefined : chunks.get(id);
    },
  };
}
