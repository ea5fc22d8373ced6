import type { PartName } from '../engine/parts/parts.ts';
import { PARTS } from '../engine/parts/whole.ts';
import { PARTS as MODELS } from './models/whole.ts';

const MODULES: { [Name in PartName]: () => Promise<Pick<typeof PARTS, Name>> } = {
  checks: () => import('../engine/parts/checks.part.ts'),
  groups: () => import('../engine/parts/groups.part.ts'),
  partitioners: () => import('../engine/parts/partitioners.part.ts'),
  quorum: () => import('../engine/parts/quorum.part.ts'),
  transactions: () => import('../engine/parts/transactions.part.ts'),
};

const EVERY_PART = Object.keys(MODULES) as PartName[];
/** Whether a run needs these depends on who is in it, which no setting and no step can change. */
const OF_MEMBERS: readonly PartName[] = ['groups', 'quorum'];

async function loadModels(): Promise<void> {
  Object.assign(MODELS, await import('./models/models.part.ts'));
}

/** For pages, whose bundle has no part in it. With no names, it loads every one, and the models. */
export async function loadParts(names?: PartName[]): Promise<void> {
  const parts = (names ?? EVERY_PART).map((name) => MODULES[name]());
  const [loaded] = await Promise.all([Promise.all(parts), names ?? loadModels()]);
  Object.assign(PARTS, ...loaded);
}

/** All that a learner's settings, steps and answers may come to need, beyond the parts of the run as it was written. */
export async function loadPartsForChanges(): Promise<void> {
  await Promise.all([loadParts(EVERY_PART.filter((name) => !OF_MEMBERS.includes(name))), loadModels()]);
}
