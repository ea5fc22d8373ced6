import { readdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';

const files = readdirSync('src/widgets', { recursive: true, encoding: 'utf8' });
const textOf = (file: string) => readFileSync(`src/widgets/${file}`, 'utf8');
const folderOf = (file: string) => dirname(file).split('/')[0];
const textIn = (folder: string, ending: RegExp) =>
  files
    .filter((file) => folderOf(file) === folder && ending.test(file))
    .map(textOf)
    .join('\n');

// A built page has the styles of every view, where the dev server loads only those in use, so a clash shows only there.
test("no widget wears a class that another folder's view styles, unless it imports from that folder", () => {
  const folders = [...new Set(files.map(folderOf))];
  const withViews = [...new Set(files.filter((file) => file.endsWith('.view.tsx')).map(folderOf))];
  const clashes = withViews.flatMap((owner) => {
    const styled = new Set(textIn(owner, /\.css$/).match(/(?<=^\.)oz-[\w-]+(?= \{|,$)/gm));
    expect(styled.size, owner).toBeGreaterThan(0);
    return folders.flatMap((other) => {
      const code = textIn(other, /\.tsx?$/);
      const ownStyles = textIn(other, /\.css$/).match(/(?<=^\.)oz-[\w-]+(?= \{|,$)/gm) ?? [];
      const worn = new RegExp(`^import .*/${owner}/`, 'm').test(code)
        ? ownStyles
        : (code.match(/(?<![-.])oz-[\w-]+/g) ?? []);
      return other === owner
        ? []
        : worn.filter((name) => styled.has(name)).map((name) => `${name}: ${owner}, ${other}`);
    });
  });
  expect(clashes).toEqual([]);
});
