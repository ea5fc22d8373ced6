import { readdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';

// A built page has the styles of every view, where the dev server loads only those in use, so a clash shows only there.
test('no two folders of widgets define the same class', () => {
  const owners = new Map<string, Set<string>>();
  for (const file of readdirSync('src/widgets', { recursive: true, encoding: 'utf8' })) {
    if (!file.endsWith('.css')) continue;
    for (const [, name] of readFileSync(`src/widgets/${file}`, 'utf8').matchAll(/^\.(oz-[\w-]+)(?: \{|,$)/gm)) {
      owners.set(name, (owners.get(name) ?? new Set()).add(dirname(file)));
    }
  }
  expect(owners.size).toBeGreaterThan(100);
  expect([...owners].filter(([, folders]) => folders.size > 1)).toEqual([]);
});
