import { fileURLToPath } from 'node:url';
import { isCSSRequest, normalizePath, type Rollup } from 'vite';
import { LANGUAGES } from '../../i18n/language.ts';
import { type ModuleLookup, neededBy } from './module-graph.ts';
import { deferredFile } from './one-language.ts';

const pathOf = (path: string): string => normalizePath(fileURLToPath(new URL(path, import.meta.url)));

/** Every chapter loads these. */
const SHARED = [
  '../scripts/hydrate.ts',
  '../../widgets/scene/LessonScene.tsx',
  '../../widgets/quiz/Quiz.tsx',
  '../../widgets/kit/LogStrip.tsx',
].map(pathOf);
/** Most chapters load this. */
const STAGE = pathOf('../../widgets/stage/Stage.tsx');
/** Every page loads these, so they stay out of the chunk that has the engine. */
const STORAGE = ['../../widgets/storage/stored.ts', '../../widgets/storage/handover.ts'].map(pathOf);

/** The header's script needs the loader too, and must not bring the engine to a page that has no widget. */
const isOwnCode = (id: string): boolean => !isCSSRequest(id) && !id.includes('vite/preload-helper');

function assignChunks(lookUp: ModuleLookup): Map<string, string> {
  const code = [...neededBy(SHARED, lookUp)];
  const [ko, ru] = LANGUAGES.map((lang) =>
    neededBy(
      code.flatMap((id) => deferredFile(id, lang) ?? []),
      lookUp,
    ),
  );
  const chunks = new Map<string, string>();
  for (const id of neededBy([STAGE], lookUp)) chunks.set(id, 'stage');
  for (const id of ko ?? []) chunks.set(id, 'lesson-ko');
  for (const id of ru ?? []) chunks.set(id, chunks.has(id) ? 'lesson' : 'lesson-ru');
  for (const id of code) chunks.set(id, 'lesson');
  for (const id of neededBy(STORAGE, lookUp)) chunks.set(id, 'storage');
  return chunks;
}

/**
 * Puts what scenes and checks need in one file, and their messages in one for each language. Rollup, which cuts the
 * rest, would make dozens of files of it, too small to compress.
 */
export function lessonChunks(): Rollup.OutputOptions {
  let chunks: Map<string, string> | undefined;
  return {
    onlyExplicitManualChunks: true,
    manualChunks(id, { getModuleInfo }) {
      chunks ??= assignChunks(getModuleInfo);
      return isOwnCode(id) ? chunks.get(id) : undefined;
    },
  };
}
