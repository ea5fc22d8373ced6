import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect } from 'vitest';
import { toolPath } from '../../scripts/run.mjs';
import { output, pack } from './programs.ts';

/** From a copy, because packing rewrites the package's manifest for a moment, under any test that runs meanwhile. */
export function packSimulation(copy: string) {
  for (const path of ['package.json', 'scripts', 'src/sim']) cpSync(path, join(copy, path), { recursive: true });
  symlinkSync(resolve('node_modules'), join(copy, 'node_modules'));
  const tarball = pack(copy, copy, '--workspace', '@offset-zero/sim');
  expect(readFileSync(join(copy, 'src/sim/package.json'), 'utf8')).toBe(readFileSync('src/sim/package.json', 'utf8'));
  return tarball;
}

const MISUSE = `
declare const console: { log(...values: unknown[]): void };
// @ts-expect-error A step's type is checked.
export const misspelt = () => new Timeline(experiment).fork(0, { type: 'kil', brokers: [1] });
// @ts-expect-error So is the outcome.
export const leader: string = calm.partitions['orders-0']?.leader;
`;

/** In a project that has the package installed, its README's example runs and type-checks. */
export function expectSimulationWorks(project: string) {
  const readme = readFileSync(join(project, 'node_modules/@offset-zero/sim/README.md'), 'utf8');
  const example = /```js\n(.*?)```/s.exec(readme)![1]!;
  writeFileSync(join(project, 'example.mjs'), example);
  const promised = [...example.matchAll(/^console\.log.* \/\/ (.*)$/gm)].map(([, line]) => line);
  expect(output(['node', 'example.mjs'], project).trim().split('\n')).toEqual(promised);

  writeFileSync(join(project, 'example.mts'), example + MISUSE);
  for (const [module, moduleResolution] of [
    ['nodenext', 'nodenext'],
    ['esnext', 'bundler'],
  ]) {
    const compilerOptions = {
      module,
      moduleResolution,
      target: 'es2022',
      // Neither the DOM's types nor Node's.
      lib: ['es2022'],
      strict: true,
      noEmit: true,
      types: [],
      skipDefaultLibCheck: true,
    };
    writeFileSync(join(project, 'tsconfig.json'), JSON.stringify({ compilerOptions, files: ['example.mts'] }));
    output(['node', toolPath('tsc')], project);
  }
}
