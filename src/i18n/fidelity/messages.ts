import type { SettingLevel } from '@offset-zero/sim';

// These four repeat the sets in src/kafka, which this folder may not import. A member missing here fails where it is used.
type Source = 'lesson' | 'case' | 'random' | 'found';
type Status = 'agrees' | 'differs' | 'stale' | 'missing' | 'unrunnable';
type Reason = 'too-long' | 'too-large' | 'too-fine' | 'race';
type Chance =
  | 'sticky-partition'
  | 'records-in-flight'
  | 'retry-count'
  | 'read-position'
  | 'batching'
  | 'failure-order'
  | 'election-winner'
  | 'member-order';

/** The last part of a compared value's path. */
type Field =
  | 'leader'
  | 'leaderEpoch'
  | 'isr'
  | 'elr'
  | 'records'
  | 'logStartOffset'
  | 'highWatermark'
  | 'logEndOffset'
  | 'segments'
  | 'segmentBytes'
  | 'indexes'
  | 'epochs'
  | 'length'
  | 'read'
  | 'assigned'
  | 'error'
  | 'committed'
  | 'values'
  | 'results'
  | 'staysForABatch'
  | 'distinctValues'
  | 'hasRolled'
  | 'elrSize'
  | 'isLedFromIsr'
  | 'shareSizes'
  | 'kindsOfResult'
  | 'lacksAnAckedRecord'
  | 'hasDuplicates'
  | 'hasRead'
  | 'hasReadTwice'
  | 'hasSkipped'
  | 'hasCommitted';

type Count =
  | 'agreeingRuns'
  | 'agreeingValues'
  | 'files'
  | 'allRuns'
  | 'compared'
  | 'differs'
  | 'scaled'
  | 'underChance'
  | 'properties'
  | 'unrunnable'
  | 'missing'
  | 'stale'
  | 'unreadable';

/** In the longer texts, what stands between backticks is shown as code. */
export interface FidelityMessages {
  title: (name: string) => string;
  leads: Record<Source, (kafkaVersion: string) => string>;
  overview: string;
  backTo: (title: string) => string;
  homePage: string;
  file: string;
  legendTitle: string;
  legend: string[];
  repeatTitle: string;
  repeat: string;

  verdicts: Record<Status | 'unreadable', string>;
  unchecked: Record<'stale' | 'missing' | 'unreadable', string>;
  reasons: Record<Reason, string>;
  asWritten: string;
  variant: string;
  params: string;
  recorded: (kafkaVersion: string, ms: number) => string;
  scaled: string;
  timeScale: (factor: number) => string;
  replaced: (list: string) => string;
  chances: Record<Chance, { title: string; text: string }>;
  onlyAt: (moments: string) => string;

  mark: string;
  end: string;
  agreeing: (agreeing: number, all: number) => string;
  unchanged: (count: number) => string;
  columns: Record<'value' | 'verdict' | 'engine', string>;
  subjects: Record<'partition' | 'consumer' | 'group' | 'topic', (name: string) => string> & {
    replica: (partition: string, broker: string) => string;
    sends: string;
  };
  fields: Record<Field, string>;
  send: (ordinal: number) => string;
  none: string;
  empty: string;
  yes: string;
  no: string;
  more: (count: number) => string;

  counts: Record<Count, string> & { method: (kafkaVersion: string, medianMs: number) => string };
  /** Headings for the experiments that no page embeds. */
  lists: Record<Source, string>;
  agreeingRuns: (agreeing: number, all: number) => string;
  runs: (count: number) => string;
  values: (count: number) => string;
  scaledTag: string;
  chanceTag: string;
  levels: Record<SettingLevel, string>;
  settings: (count: number) => string;
}
