import type { Experiment } from '../../engine/experiment/types.ts';
import type { SearchMeans } from '../fault-search/search.ts';
import type { FixReport, SearchReport } from '../fault-search/types.ts';
import type { ImportedCluster, PartitionShape } from '../import/types.ts';
import type { Caveats } from './caveats.ts';

/** What a check is asked about. */
export type CheckInput = { experiment: Experiment } | { cluster: ImportedCluster };

/** One thing to search: a whole experiment, or one shape of partition of a cluster. */
export interface Subject {
  experiment: Experiment;
  shape: PartitionShape | null;
}

export interface SubjectCheck extends Subject {
  report: SearchReport;
  /** Null if nothing was found, or no fix was asked for. */
  fix: FixReport | null;
}

export type CheckResult = 'found' | 'unfinished' | 'nothing-found';

/** All that is known of a setup, at the end of its check or on the way there. */
export interface SetupCheck extends Caveats {
  result: CheckResult;
  /** How many subjects the setup has. */
  subjects: number;
  /** Those that are done with, in order. */
  searches: SubjectCheck[];
  /** The one in hand. Null between two, and at the end. */
  current: SubjectCheck | null;
  /** Kafka's own topics were left out. */
  skipsInternal: boolean;
}

export interface CheckOptions extends SearchMeans {
  /** Whether to look for a fix where something is found. */
  fix?: boolean;
}
