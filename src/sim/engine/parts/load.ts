import type { PartName } from './parts.ts';
import { PARTS } from './whole.ts';

const MODULES: { [Name in PartName]: () => Promise<Pick<typeof PARTS, Name>> } = {
  checks: () => import('./checks.part.ts'),
  groups: () => import('./groups.part.ts'),
  partitioners: () => import('./partitioners.part.ts'),
  quorum: () => import('./quorum.part.ts'),
  transactions: () => import('./transactions.part.ts'),
};

const EVERY_PART = Object.keys(MODULES) as PartName[];
/** Whether a run needs these depends on who is in it, which no setting and no step can change. */
const OF_MEMBERS: readonly PartName[] = ['groups', 'quorum'];

/** For pages, whose bundle has no part in it. With no names, it loads every one. */
export async function loadParts(names = EVERY_PART): Promise<void> {
  Object.assign(PARTS, ...(await Promise.all(names.map((name) => MODULES[name]()))));
}

/** All that a learner's settings and steps may come to need, beyond the parts of the run as it was written. */
export function loadPartsForChanges(): Promise<void> {
  return loadParts(EVERY_PART.filter((name) => !OF_MEMBERS.includes(name)));
}
