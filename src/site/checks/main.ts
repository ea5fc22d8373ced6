// Usage, from the project's root: main.ts [--only NAME_PREFIX] [BUILT_DIRECTORY BASE]
import { parseArgs } from 'node:util';
import { describeFinding } from '../source/finding.ts';
import { readBuiltSite } from './built-site.ts';
import { runChecks } from './run.ts';

const { values, positionals } = parseArgs({ options: { only: { type: 'string' } }, allowPositionals: true });
const [directory, base = '/'] = positionals;
const findings = await runChecks(process.cwd(), directory ? readBuiltSite(directory, base) : undefined, values.only);

for (const finding of findings) console.error(describeFinding(finding));
if (findings.length === 0) console.log(`The ${directory ? 'built site passes' : 'sources pass'} the content checks.`);
process.exitCode = findings.length > 0 ? 1 : 0;
