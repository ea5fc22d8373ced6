import type { Fact, Timeline } from '@offset-zero/sim';
import { OFFSETS_TOPIC } from '@offset-zero/sim';
import type { Language } from '../../i18n/language.ts';
import { type Erasure, narrationMessages, type RecordNames, type Sentence } from '../../i18n/narration/index.ts';
import { isOfCoordinatorLog, isOfReplicatedPartition } from '../player/story.ts';

const MOST_NAMED = 3;
const LONGEST_NAME = 24;
/** Kafka's names for what a coordinator writes. The ledger has no such records. */
const GROUP_RECORDS = 'OffsetCommit/GroupMetadata';

const labelsOfRun = new WeakMap<Timeline, Map<number, string>>();

function recordLabel({ key, value }: { key: string | null; value: string | null }): string {
  if (value === null) return `${key ?? ''}=null`;
  return value || key || '""';
}

function shortened(text: string): string {
  const letters = [...text];
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME).join('')}…` : text;
}

function namesOf(fact: Fact, timeline: Timeline): RecordNames {
  if ('records' in fact && isOfCoordinatorLog(fact) && fact.partition.startsWith(OFFSETS_TOPIC))
    return { count: 1, names: [GROUP_RECORDS], isRange: false };
  const labels =
    labelsOfRun.get(timeline) ?? new Map(timeline.result.ledger.map((entry) => [entry.id, recordLabel(entry)]));
  labelsOfRun.set(timeline, labels);
  const ids = 'records' in fact ? fact.records : [];
  const named = ids.length > MOST_NAMED ? [ids[0], ids.at(-1)] : ids;
  return { count: ids.length, names: named.map((id) => shortened(labels.get(id ?? -1) ?? '')), isRange: named !== ids };
}

/** What took lost records from the very broker that leads now, if it had them. */
function erasureOf(fact: Fact, { facts }: Timeline): Erasure | undefined {
  if (fact.type !== 'record-lost') return undefined;
  for (const earlier of facts.slice(0, fact.id)) {
    if (earlier.type !== 'truncated' || earlier.broker !== fact.leader) continue;
    const { reason, records } = earlier;
    if ((reason === 'power-off' || reason === 'wipe') && fact.records.every((id) => records.includes(id)))
      return reason;
  }
  return undefined;
}

/** One fact as a sentence. It is plain text: a record's value is never read as markup. */
export function factSentence(lang: Language, fact: Fact, timeline: Timeline): string {
  const sentence = narrationMessages[lang][fact.type] as Sentence<Fact['type']>;
  return sentence(fact, namesOf(fact, timeline), isOfReplicatedPartition(fact, timeline), erasureOf(fact, timeline));
}
