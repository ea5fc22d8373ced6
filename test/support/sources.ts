import { filesUnder } from '../../src/site/source/files.ts';

/** The tests and their helpers, from the project's root. */
export const TEST_SOURCES = filesUnder('test')
  .filter((path) => /\.tsx?$/.test(path))
  .map((path) => `test/${path}`);
