import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { courseLibrary } from '../../src/workshop/plan/course.ts';
import { loadSceneFile } from '../../src/workshop/plan/plan-file.ts';

export const SCENE_TEXT = readFileSync('test/embed/lone-leader.yaml', 'utf8');

export function folderWith(files: Record<string, string>): string {
  const folder = mkdtempSync(join(tmpdir(), 'oz-embed-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

export function sceneIn(text: string, others: Record<string, string> = {}): ReturnType<typeof loadSceneFile> {
  return loadSceneFile(join(folderWith({ 'own/scene.yaml': text, ...others }), 'own/scene.yaml'), courseLibrary());
}
