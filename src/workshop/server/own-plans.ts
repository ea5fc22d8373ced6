import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { readTextFile } from '../../disk/text-file.ts';
import { InputError } from '../../i18n/english/input-error.ts';
import { isYamlName, kindOf } from '../plan/library.ts';
import { loadPlanFile } from '../plan/plan-file.ts';
import type { Plan } from '../plan/types.ts';

/** One bad file in a folder must not keep a room from coming back after lunch, so it is reported and left out. */
function plansIn(folder: string, site: string, warn: (text: string) => void): Plan[] {
  const names = readdirSync(folder).filter(isYamlName);
  return names.sort().flatMap((name) => {
    const file = join(folder, name);
    try {
      return kindOf({ name, text: readTextFile(file) }) === 'plan' ? loadPlanFile(file, site) : [];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      warn(`${file} is left out:\n${error.message}`);
      return [];
    }
  });
}

/** Each path is a plan's file, or a folder of plans and their experiments. Throws an `InputError`. */
export function loadOwnPlans(paths: readonly string[], site: string, warn: (text: string) => void): Plan[] {
  const plans = new Map<string, Plan>();
  for (const path of paths) {
    const isFolder = statSync(path, { throwIfNoEntry: false })?.isDirectory();
    for (const plan of isFolder ? plansIn(path, site, warn) : [loadPlanFile(path, site)]) {
      if (plans.has(plan.name)) warn(`Two plans are named "${plan.name}". The one from ${path} is used.`);
      plans.set(plan.name, plan);
    }
  }
  return [...plans.values()];
}
