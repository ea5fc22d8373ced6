// Usage: bench.mjs [NAME [ARGUMENT…]]. Runs one file of bench/, or each in turn so that they don't disturb each other.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { provideDependencies } from './dependencies.mjs';
import { ROOT, run } from './run.mjs';

const names = readdirSync(join(ROOT, 'bench')).flatMap((file) => /^([\w-]+)\.ts$/.exec(file)?.[1] ?? []);
const [chosen, ...args] = process.argv.slice(2);
if (chosen !== undefined && !names.includes(chosen)) {
  console.error(`There is no benchmark "${chosen}". There are: ${names.join(', ')}.`);
  process.exit(2);
}

provideDependencies();
for (const name of chosen ? [chosen] : names) {
  console.log(`\n== ${name}`);
  if (!run(process.execPath, ['--expose-gc', '--import', 'tsx', `bench/${name}.ts`, ...args])) process.exitCode = 1;
}
