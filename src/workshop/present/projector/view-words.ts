import { batchMessages } from '../../../i18n/batches/index.ts';
import { bookmarkMessages } from '../../../i18n/bookmarks/index.ts';
import { brokerMapMessages } from '../../../i18n/broker-map/index.ts';
import { deliveryMessages } from '../../../i18n/delivery/index.ts';
import { failoverMessages } from '../../../i18n/failover/index.ts';
import { groupMessages } from '../../../i18n/group/index.ts';
import { isrMessages } from '../../../i18n/isr/index.ts';
import { journeyMessages } from '../../../i18n/journey/index.ts';
import { kitMessages } from '../../../i18n/kit/index.ts';
import type { Catalogue, Language } from '../../../i18n/language.ts';
import { operationsMessages } from '../../../i18n/operations/index.ts';
import { outcomeMessages } from '../../../i18n/outcomes/index.ts';
import { pollLoopMessages } from '../../../i18n/poll-loop/index.ts';
import { quorumMessages } from '../../../i18n/quorum/index.ts';
import { recordPartsMessages } from '../../../i18n/record-parts/index.ts';
import { replicationMessages } from '../../../i18n/replication/index.ts';
import { retentionMessages } from '../../../i18n/retention/index.ts';
import { retryMessages } from '../../../i18n/retries/index.ts';
import { segmentsMessages } from '../../../i18n/segments/index.ts';
import { splitterMessages } from '../../../i18n/splitter/index.ts';
import { transactionMessages } from '../../../i18n/transactions/index.ts';
import { twoReadersMessages } from '../../../i18n/two-readers/index.ts';
import type { ViewName } from '../../../widgets/scene/view-names.ts';

type Source = (lang: Language) => object;

/** More, or longer, would shrink the strip past reading. */
const MOST_WORDS = 8;
const MOST_LETTERS = 24;

const all =
  (catalogue: Catalogue<object>): Source =>
  (lang) =>
    catalogue[lang];

/** The rest of the kit's words belong to the ledger and the controls. */
const cluster: Source = (lang) => {
  const { producer, consumer, brokerStates, noLeader, marks } = kitMessages[lang];
  return { producer, consumer, brokerStates, noLeader, marks };
};

/** The catalogues that label each view. Where the strip can't hold all the words, the earlier ones stay. */
export const SOURCES: [views: ViewName[], sources: Source[]][] = [
  [['stage'], [cluster]],
  [['voters'], [all(quorumMessages), cluster]],
  [['journey'], [all(journeyMessages)]],
  [['log-and-queue'], [all(twoReadersMessages)]],
  [['record-parts'], [all(recordPartsMessages)]],
  [['shares', 'merge', 'hosts', 'workers', 'key-route', 'stays', 'overtaking'], [all(splitterMessages)]],
  [['bookmarks', 'bookmarks-by-hand', 'lag', 'rewind'], [all(bookmarkMessages)]],
  [
    ['group', 'group-load', 'owners'],
    [all(groupMessages), all(bookmarkMessages)],
  ],
  [['poll-clocks'], [all(pollLoopMessages)]],
  [
    ['payments', 'guards', 'gateway', 'dual-write', 'dead-letter', 'statuses'],
    [all(deliveryMessages), all(bookmarkMessages)],
  ],
  [['segment-files', 'sparse-index', 'page-cache', 'write-back'], [all(segmentsMessages)]],
  [
    ['lifetimes', 'retained-log', 'changelog'],
    [all(retentionMessages), all(segmentsMessages), cluster],
  ],
  [
    ['copies', 'exchange'],
    [all(replicationMessages), cluster],
  ],
  [['isr-timer'], [all(isrMessages), cluster]],
  [['fates', 'latency'], [all(outcomeMessages)]],
  [
    ['attempts', 'write-order'],
    [all(retryMessages), all(outcomeMessages)],
  ],
  [['batching', 'linger', 'size-limits'], [all(batchMessages)]],
  [['transaction-log'], [all(transactionMessages)]],
  [
    ['epochs', 'read-repair'],
    [all(failoverMessages), cluster],
  ],
  [['broker-map'], [all(brokerMapMessages), cluster]],
  [['quorum'], [all(quorumMessages)]],
  [['replica-copy', 'disks'], [all(operationsMessages)]],
];

/** The fixed texts of a catalogue, each with what stands at the same place in the other language's. */
function pairsOf(said: unknown, other: unknown): [string, string][] {
  if (typeof said === 'string' && typeof other === 'string') return [[said, other]];
  if (typeof said !== 'object' || said === null) return [];
  return Object.entries(said).flatMap(([key, value]) => pairsOf(value, Object(other)[key]));
}

/** Those of a picture's `texts` that are its view's own words, each with its translation. */
export function translatedWords(
  view: string,
  texts: ReadonlySet<string>,
  from: Language,
  to: Language,
): [word: string, translation: string][] {
  const [, sources = []] = SOURCES.find(([views]) => views.some((name) => name === view)) ?? [];
  const pairs = sources
    .flatMap((source) => pairsOf(source(from), source(to)))
    .filter(([word, translation]) => texts.has(word) && !word.includes(translation) && !translation.includes(word))
    .filter((pair) => pair.every((text) => text.length <= MOST_LETTERS));
  return pairs.filter(([word], index) => pairs.findIndex(([other]) => other === word) === index).slice(0, MOST_WORDS);
}
