import type { PartName } from './parts.ts';
import { PARTS } from './whole.ts';

const MODULES: { [Name in PartName]: () => Promise<Pick<typeof PARTS, Name>> } = {
  groups: () => import('./groups.part.ts'),
  partitioners: () => import('./partitioners.part.ts'),
  quorum: () => import('./quorum.part.ts'),
};

/** For pages, whose bundle has no part in it. With no names, it loads every one. */
export async function loadParts(names = Object.keys(MODULES) as PartName[]): Promise<void> {
  Object.assign(PARTS, ...(await Promise.all(names.map((name) => MODULES[name]()))));
}
