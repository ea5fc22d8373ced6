// Usage, from the project's root: main.ts [BUILT_DIRECTORY BASE]
import { readBuiltSite } from './built-site.ts';
import { describeFinding } from './check.ts';
import { runChecks } from './run.ts';

const [directory, base = '/'] = process.argv.slice(2);
const findings = await runChecks(process.cwd(), directory ? readBuiltSite(directory, base) : undefined);

for (const finding of findings) console.error(describeFinding(finding));
if (findings.length === 0) console.log(`The ${directory ? 'built site passes' : 'sources pass'} the content checks.`);
process.exitCode = findings.length > 0 ? 1 : 0;
