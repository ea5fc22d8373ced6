import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { toolPath } from '../../scripts/run.mjs';

const MAY_IMPORT = {
  sim: [],
  i18n: [],
  files: [],
  widgets: ['i18n'],
  kafka: ['files'],
  workshop: ['i18n', 'files', 'widgets'],
  cli: ['i18n', 'files', 'kafka', 'workshop'],
  site: ['i18n', 'files', 'widgets', 'kafka', 'workshop'],
};

test('the linter refuses exactly the imports that point the wrong way', () => {
  const root = mkdtempSync(join(tmpdir(), 'layering-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const { vcs, $schema, ...config } = JSON.parse(readFileSync('biome.json', 'utf8'));
  writeFileSync(join(root, 'biome.json'), JSON.stringify(config));
  const forbidden: string[] = [];
  const add = (layer: string, name: string, source: string, isAllowed: boolean) => {
    mkdirSync(join(root, 'src', layer, 'deep'), { recursive: true });
    for (const [file, up] of [
      [`src/${layer}/${name}.ts`, '../'],
      [`src/${layer}/deep/${name}.ts`, '../../'],
    ]) {
      writeFileSync(join(root, file), `export { x } from '${source.replace('~', up)}';\n`);
      if (!isAllowed) forbidden.push(file);
    }
  };
  for (const [layer, allowed] of Object.entries<string[]>(MAY_IMPORT)) {
    for (const target of Object.keys(MAY_IMPORT).filter((name) => name !== layer)) {
      add(layer, target, `~${target}/x.ts`, allowed.includes(target));
    }
    if (layer !== 'sim') add(layer, 'engine', '@offset-zero/sim', true);
    add(layer, 'node', 'node:fs', !['sim', 'i18n', 'widgets', 'workshop'].includes(layer));
  }
  add('workshop/server', 'node', 'node:fs', true);
  const { stdout } = spawnSync(
    process.execPath,
    [toolPath('biome'), 'lint', '--reporter=github', '--max-diagnostics=none'],
    {
      cwd: root,
      encoding: 'utf8',
    },
  );
  const refused = [...stdout.matchAll(/^::error .*file=[^,]*?(src\/[^,]+)/gm)].map((match) => match[1]);
  expect([...new Set(refused)].sort()).toEqual(forbidden.sort());
});
