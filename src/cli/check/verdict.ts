import {
  type Caveats,
  type CheckResult,
  type Finding,
  type ImportedCluster,
  isOfCommits,
  isOfQuorum,
  type PresentFinding,
  type SetupCheck,
  searchedMembers,
} from '@offset-zero/sim';
import { type Acceptance, OFFSETS_GAP } from './accepted-file.ts';
import type { Checked } from './checked.ts';

type GapNote = Caveats['gaps'][number];

/** `accepted`: there are findings, and the team has accepted every one. */
export type Result = CheckResult | 'accepted';

export interface Verdict extends Caveats {
  result: Result;
  skipsInternal: boolean;
  /** Shapes that an interrupted check never came to. */
  unreached: number;
  /** The entries that cover each accepted finding or gap. */
  accepted: Map<Finding | PresentFinding | GapNote, Acceptance[]>;
  /** For each other finding of a search, the topics that no entry covers. */
  openTopics: Map<Finding, string[]>;
  /** Entries that covered nothing. */
  unused: Acceptance[];
}

/** A `*` stands for any characters. */
function isNamed(topic: string, patterns: readonly string[]): boolean {
  const sourceOf = (pattern: string): string => pattern.replace(/[^\w*]/g, '\\$&').replace(/\*+/g, '.*');
  return patterns.some((pattern) => new RegExp(`^${sourceOf(pattern)}$`).test(topic));
}

export function verdictOf(
  ends: readonly SetupCheck[],
  checks: readonly Checked[],
  cluster: ImportedCluster | null,
  entries: readonly Acceptance[],
): Verdict {
  const [present, gaps] = [ends.flatMap((end) => end.present), ends.flatMap((end) => end.gaps)];
  const accepted: Verdict['accepted'] = new Map();
  const openTopics: Verdict['openTopics'] = new Map();
  const used = new Set<Acceptance>();
  const covering = (covers: (entry: Acceptance) => boolean): Acceptance[] => {
    const own = entries.filter(covers);
    for (const entry of own) used.add(entry);
    return own;
  };

  const members = cluster ? searchedMembers(cluster) : [];
  for (const { shape, report } of checks) {
    // A shape's finding is true of each of its topics, so a topic that joins the shape is a new finding.
    const alike = shape && [...(members[shape.id]?.keys() ?? [])];
    for (const finding of report.findings) {
      const topics = alike ?? finding.topics;
      const own = topics.map((topic) =>
        covering((entry) =>
          'gap' in entry
            ? (entry.gap === 'no-elr' && finding.reasons.includes('elr-would-prevent')) ||
              (entry.gap === 'controller-quorum' && isOfQuorum(finding)) ||
              (entry.gap === OFFSETS_GAP && isOfCommits(finding))
            : 'harm' in entry &&
              entry.harm === finding.harm &&
              entry.faults <= finding.faults.length &&
              (entry.producer ?? finding.producer) === finding.producer &&
              isNamed(topic, entry.topic),
        ),
      );
      const open = topics.filter((_, index) => own[index]?.length === 0);
      if (open.length > 0) openTopics.set(finding, open);
      else accepted.set(finding, [...new Set(own.flat())]);
    }
  }
  for (const item of [...present, ...gaps]) {
    const own = covering((entry) =>
      'gap' in item
        ? 'gap' in entry && entry.gap === item.gap
        : 'state' in entry && entry.state === item.state && isNamed(item.topic, entry.topic),
    );
    if (own.length > 0) accepted.set(item, own);
  }

  const isOpen = (item: PresentFinding | GapNote): boolean => !accepted.has(item);
  const unreached = ends.reduce((sum, { subjects, searches }) => sum + subjects - searches.length, 0);
  const isUnfinished = gaps.some(isOpen) || unreached > 0 || checks.some(({ report }) => report.status !== 'complete');
  const rest = isUnfinished ? 'unfinished' : accepted.size > 0 ? 'accepted' : 'nothing-found';
  return {
    result: openTopics.size > 0 || present.some(isOpen) ? 'found' : rest,
    present,
    gaps,
    assumed: ends.flatMap((end) => end.assumed),
    skipsInternal: ends.some((end) => end.skipsInternal),
    unreached,
    accepted,
    openTopics,
    unused: entries.filter((entry) => !used.has(entry)),
  };
}
