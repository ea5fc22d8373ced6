// A worker thread's first module in a checkout: loads the TypeScript file that its last argument names.
import { join } from 'node:path';
import { register } from 'tsx/esm/api';
import { ROOT } from './run.mjs';

register({ tsconfig: join(ROOT, 'tsconfig.json') });
await import(process.argv.pop());
