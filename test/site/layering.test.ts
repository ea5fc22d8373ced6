import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { toolPath } from '../../scripts/run.mjs';

/** Who imports what, under src/, and the rule that refuses it. */
const IMPORTS: [from: string, to: string, rule?: string][] = [
  ['widgets/a', 'i18n/a'],
  ['widgets/b', 'sim/index'],
  ['widgets/c', 'cli/a', 'widgets-imports-upwards'],
  ['sim/a', 'i18n/a', 'sim-imports-upwards'],
  ['widgets/one/a', 'widgets/one/b', 'circle-of-files'],
  ['widgets/one/b', 'widgets/one/a'],
  ['widgets/two/a', 'widgets/three/a'],
  ['widgets/three/b', 'widgets/two/b'],
  ['site/a', 'cli/a', 'site-imports-cli'],
  ['cli/b', 'sim/engine/a', 'reaches-into-the-package'],
  ['workshop/server/a', 'node:fs'],
  ['workshop/a', 'node:fs', 'browser-code-imports-node'],
  ['sim/engine/nodes/broker/a', 'sim/engine/protocol/a'],
  ['sim/engine/nodes/broker/b', 'sim/engine/nodes/broker/a'],
  ['sim/engine/nodes/broker/c', 'sim/engine/nodes/controller/a', 'role-imports-more-than-the-protocol'],
  ['sim/engine/nodes/broker/d', 'sim/engine/world', 'role-imports-more-than-the-protocol'],
  ['sim/engine/b', 'sim/tools/a', 'engine-imports-its-users'],
  ['sim/formats/a', 'sim/tools/a', 'format-imports-a-tool'],
  ['sim/engine/kernel/a', 'sim/engine/protocol/a', 'kernel-knows-kafka'],
];

test('the linter refuses exactly the imports that point the wrong way', () => {
  const root = mkdtempSync(join(tmpdir(), 'layering-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const write = (name: string, text: string) => {
    mkdirSync(dirname(join(root, 'src', name)), { recursive: true });
    writeFileSync(join(root, 'src', `${name}.ts`), text, { flag: 'a' });
  };
  for (const [from, to] of IMPORTS) {
    const isOurs = !to.startsWith('node:');
    if (isOurs) write(to, '');
    // Only a type, which is the kind of import that a bundler never sees.
    write(from, `export type { X } from '${isOurs ? `./${relative(dirname(from), to)}.ts` : to}';\n`);
  }
  const options = ['--config', resolve('.dependency-cruiser.mjs'), '--output-type', 'json'];
  const { stdout } = spawnSync(process.execPath, [toolPath('depcruise'), 'src', ...options], {
    cwd: root,
    encoding: 'utf8',
  });
  const refused = JSON.parse(stdout).summary.violations.map(({ from, rule }) => `${from} ${rule.name}`);
  const expected = IMPORTS.flatMap(([from, , rule]) => (rule ? `src/${from}.ts ${rule}` : []));
  expect(refused.sort()).toEqual(
    [...expected, 'src/widgets/three circle-of-folders', 'src/widgets/two circle-of-folders'].sort(),
  );
});
