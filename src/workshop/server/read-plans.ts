import type { FileCause, Problem } from '@offset-zero/sim';
import { isFolder, readTextFile } from '../../disk/text-file.ts';
import { problemsOf } from '../../i18n/english/input-error.ts';
import { kindOf } from '../plan/library.ts';
import { loadPlanFile, yamlFilesIn } from '../plan/plan-file.ts';
import type { Plan } from '../plan/types.ts';

export interface PlanRequest {
  /** Each is a plan's file, or a folder of plans and what they name. */
  paths: readonly string[];
  /** Files that were plans before, and still count as plans after an edit that has left no sign of it. */
  known: readonly string[];
}

export interface PlanReading {
  files: ({ file: string } & ({ plan: Plan } | { problems: Problem<FileCause>[] }))[];
  /** The pictures that they name, and the folders of the other files that they name. */
  asked: Set<string>;
}

export function readPlans({ paths, known }: PlanRequest): PlanReading {
  const reading: PlanReading = { files: [], asked: new Set() };
  for (const file of new Set(paths.flatMap((path) => (isFolder(path) ? yamlFilesIn(path) : path)))) {
    try {
      const isPlan = [...paths, ...known].includes(file) || kindOf({ name: file, text: readTextFile(file) }) === 'plan';
      if (isPlan) reading.files.push({ file, plan: loadPlanFile(file, (path) => reading.asked.add(path)) });
    } catch (error) {
      reading.files.push({ file, problems: problemsOf(error) });
    }
  }
  return reading;
}
