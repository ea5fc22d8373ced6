import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { FileCause, Problem } from '@offset-zero/sim';
import { readTextFile } from '../../disk/text-file.ts';
import { problemsOf } from '../../i18n/english/input-error.ts';
import { isYamlName, kindOf } from '../plan/library.ts';
import { loadPlanFile } from '../plan/plan-file.ts';
import type { Plan } from '../plan/types.ts';

export interface PlanRequest {
  /** Each is a plan's file, or a folder of plans and what they name. */
  paths: readonly string[];
  /** Files that were plans before, and still count as plans after an edit that has left no sign of it. */
  known: readonly string[];
}

export interface PlanReading {
  files: ({ file: string } & ({ plan: Plan } | { problems: Problem<FileCause>[] }))[];
  picturePaths: string[];
}

export function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}

export function yamlFilesIn(folder: string): string[] {
  return readdirSync(folder)
    .filter(isYamlName)
    .sort()
    .map((name) => join(folder, name));
}

export function readPlans({ paths, known }: PlanRequest): PlanReading {
  const reading: PlanReading = { files: [], picturePaths: [] };
  for (const file of new Set(paths.flatMap((path) => (isFolder(path) ? yamlFilesIn(path) : path)))) {
    try {
      const isPlan = [...paths, ...known].includes(file) || kindOf({ name: file, text: readTextFile(file) }) === 'plan';
      if (isPlan) reading.files.push({ file, plan: loadPlanFile(file, (path) => reading.picturePaths.push(path)) });
    } catch (error) {
      reading.files.push({ file, problems: problemsOf(error) });
    }
  }
  return reading;
}
