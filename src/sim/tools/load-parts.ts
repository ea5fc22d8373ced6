import type { PartName } from '../engine/parts/parts.ts';
import { PARTS } from '../engine/parts/whole.ts';
import { PARTS as MODELS } from './models/whole.ts';

type Name = PartName | keyof typeof MODELS;

const MODULES: { [Own in Name]: () => Promise<Pick<typeof PARTS & typeof MODELS, Own>> } = {
  checks: () => import('../engine/parts/checks.part.ts'),
  cleaner: () => import('../engine/parts/cleaner.part.ts'),
  groups: () => import('../engine/parts/groups.part.ts'),
  partitioners: () => import('../engine/parts/partitioners.part.ts'),
  quorum: () => import('../engine/parts/quorum.part.ts'),
  transactions: () => import('../engine/parts/transactions.part.ts'),
  models: () => import('./models/models.part.ts'),
};

const EVERY_PART = Object.keys(MODULES) as Name[];
/** Whether a run needs these depends on who is in it, which no setting and no step can change. */
const OF_MEMBERS: readonly Name[] = ['groups', 'quorum'];

/** For pages, whose bundle has no part in it. With no names, it loads every one. */
export async function loadParts(names: readonly Name[] = EVERY_PART): Promise<void> {
  await Promise.all(
    names.map(async (name) => Object.assign(name === 'models' ? MODELS : PARTS, await MODULES[name]())),
  );
}

/** All that a learner's settings, steps and answers may come to need, beyond the parts of the run as it was written. */
export function loadPartsForChanges(): Promise<void> {
  return loadParts(EVERY_PART.filter((name) => !OF_MEMBERS.includes(name)));
}
