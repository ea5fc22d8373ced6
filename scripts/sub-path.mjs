import { join } from 'node:path';
import { ROOT } from './run.mjs';

/** The second build that the browser tests visit. Its address names no real host. */
export const SUB_PATH = {
  address: 'https://course.test/courses/kafka/',
  folder: join(ROOT, 'node_modules/.cache/offset-zero/sub-path'),
};
