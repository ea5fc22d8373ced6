import type { FileCause, Problem } from '@offset-zero/sim';
import { isFolder, readTextFile } from '../../disk/text-file.ts';
import { problemsOf } from '../../i18n/english/input-error.ts';
import { kindOf } from '../plan/library.ts';
import { loadPlanFile, yamlFilesIn } from '../plan/plan-file.ts';
import { Remarks } from '../plan/remarks.ts';
import { slipText } from '../plan/slips.ts';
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
  /** Lines about misspelt queries and approximations, neither of which keeps a plan from being offered. */
  remarks: string[];
}

export function readPlans({ paths, known }: PlanRequest): PlanReading {
  const reading: PlanReading = { files: [], asked: new Set(), remarks: [] };
  for (const file of new Set(paths.flatMap((path) => (isFolder(path) ? yamlFilesIn(path) : path)))) {
    const remarks = new Remarks();
    let problems: Problem<FileCause>[] = [];
    try {
      const source = { name: file, text: readTextFile(file) };
      if (![...paths, ...known].includes(file) && kindOf(source) !== 'plan') continue;
      remarks.onRead(source);
      const plan = loadPlanFile(file, { onAsked: (path) => reading.asked.add(path), onRead: remarks.onRead });
      remarks.ofPlan(source, plan);
      reading.files.push({ file, plan });
    } catch (error) {
      problems = problemsOf(error);
      reading.files.push({ file, problems });
    }
    reading.remarks.push(...remarks.slips(problems).map(slipText), ...remarks.notes);
  }
  return reading;
}
