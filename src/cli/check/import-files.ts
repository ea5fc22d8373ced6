import {
  decodeText,
  IMPORT_LIMITS,
  type ImportedCluster,
  type ImportOptions,
  type ImportSource,
  importCluster,
  MOST_IMPORTED_BYTES,
} from '@offset-zero/sim';
import { readBytes } from '../../disk/text-file.ts';
import { InputError } from '../../i18n/english/input-error.ts';
import { importProblemText } from './import-text.ts';

/** Bytes that aren't UTF-8 are let through: they are comments in a local code page, as no modelled value has any. */
export function readImportSource(file: string): ImportSource {
  const bytes = readBytes(file, MOST_IMPORTED_BYTES);
  if (!bytes) throw new InputError(importProblemText({ code: 'over-limit', limit: 'characters', file }));
  return { name: file, text: decodeText(bytes).text };
}

/** Reads the files as one cluster. Throws an `InputError` that words every problem. */
export function readImportFiles(files: readonly string[], options?: ImportOptions): ImportedCluster {
  if (files.length > IMPORT_LIMITS.files)
    throw new InputError(importProblemText({ code: 'over-limit', limit: 'files' }));
  const cluster = importCluster(files.map(readImportSource), options);
  if (cluster.problems.length > 0) throw new InputError(cluster.problems.map(importProblemText).join('\n'));
  return cluster;
}
