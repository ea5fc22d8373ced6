import type { Harm } from '../../formats/search-scope.ts';
import type { ImportedCluster, ImportNote, PresentFinding } from '../import/types.ts';

/** Weak points that the files show and that no finding tells of. `no-elr` is one that they may hide: see `elr.ts`. */
export const GAPS = ['no-elr', 'controller-quorum', 'ephemeral-storage'] as const;
export type Gap = (typeof GAPS)[number];

const ASSUMED = [
  'producer-only',
  'no-listing',
  'declared-topics',
  'topics-missing',
  'partitions-missing',
  'configs-unknown',
  'no-broker-file',
  'no-controller-file',
  'controller-minimum',
  'not-in-listing',
  'racks-unknown',
  'voters-assumed',
  'voters-unplaced',
  'no-producer',
  'java-client',
  'default-acks',
  'placeholder-default',
  'profile-left-out',
  'file-not-given',
] as const;

/** A note that stands in for something on which the verdict hangs. */
export type Assumption = ImportNote & { code: (typeof ASSUMED)[number] };

/** What belongs to a verdict on a cluster, and comes from its files and not from a search. */
export interface Caveats {
  /** Findings with no further fault. */
  present: PresentFinding[];
  assumed: Assumption[];
  /** With one of these, a check that finds nothing is `unfinished`. */
  gaps: { gap: Gap; note: ImportNote }[];
}

const GAP_OF: Partial<Record<ImportNote['code'], Gap>> = {
  'fragile-quorum': 'controller-quorum',
  'ephemeral-storage': 'ephemeral-storage',
};
const HARM_OF: Partial<Record<Gap, Harm>> = {
  'controller-quorum': 'outage',
  'ephemeral-storage': 'loss',
};

export function caveatsOf(
  { present, notes }: Pick<ImportedCluster, 'present' | 'notes'>,
  harms: readonly Harm[],
): Caveats {
  return {
    present: harms.includes('outage') ? present : [],
    assumed: ASSUMED.flatMap((wanted) => notes.filter((note): note is Assumption => note.code === wanted)),
    gaps: GAPS.filter((gap) => harms.some((harm) => harm === HARM_OF[gap])).flatMap((gap) => {
      const note = notes.find(({ code }) => GAP_OF[code] === gap);
      return note ? [{ gap, note }] : [];
    }),
  };
}
