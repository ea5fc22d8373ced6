import { resolveProducerSettings } from '../../engine/experiment/settings.ts';
import { isLostUnawares } from '../../engine/observe/harm.ts';
import type { Fate, LedgerEntry } from '../../engine/observe/outcome-types.ts';
import type { ElectionBasis, Fact, FactOf, FactType, RecordId } from '../../engine/protocol/facts.ts';
import type { RunResult } from '../../engine/run.ts';
import type { Harm } from '../../formats/search-scope.ts';
import type { Hit as WholeHit } from './trial.ts';
import type { Finding, Reason } from './types.ts';

/** Picks from the run of a finding the facts that tell it, and names what they show. */

type Hit = Pick<WholeHit, 'probe' | 'harm' | 'faults'>;

const FATE_OF = { duplicate: 'duplicated', reorder: 'reordered' } satisfies Record<string, Fate>;

export const FAULTS: readonly FactType[] = [
  'broker-stopping',
  'broker-down',
  'broker-isolated',
  'link-cut',
  'response-dropped',
  'controller-down',
  'controller-isolated',
];
export const TURNS: readonly FactType[] = [
  ...FAULTS,
  'broker-up',
  'broker-reconnected',
  'link-healed',
  'isr-changed',
  'leader-elected',
  'partition-offline',
  'controller-elected',
  'controller-resigned',
  'pre-vote-failed',
];
/** The facts about the harmed records that matter to each harm. The last of the first kind ends the story. */
const OF_RECORDS: Record<Harm, readonly FactType[]> = {
  loss: ['record-lost', 'send-acked', 'send-unconfirmed', 'truncated'],
  duplicate: ['appended', 'attempt-failed', 'replicated'],
  reorder: ['appended', 'attempt-failed', 'truncated'],
  outage: ['send-failed', 'record-sent', 'send-blocked', 'append-refused'],
};
/** A producer meets these again at every retry. */
const REPEATING: readonly FactType[] = ['attempt-failed', 'append-refused', 'send-blocked', 'replicated'];

function harmedRecords(harm: Harm, { ledger }: RunResult): RecordId[] {
  if (harm === 'outage') return ledger.slice(-1).map(({ id }) => id);
  const isHarmed = ({ fates, result }: LedgerEntry): boolean =>
    harm === 'loss' ? isLostUnawares({ lost: fates.includes('lost'), result }) : fates.includes(FATE_OF[harm]);
  return ledger.filter(isHarmed).map(({ id }) => id);
}

function storyOf({ harm, probe }: Hit, facts: readonly Fact[], records: readonly RecordId[]): Fact[] {
  const { topic, partition } = probe.target;
  const told = new Set<string>();
  const story = facts.filter((fact) => {
    if ('partition' in fact && fact.partition !== `${topic}-${partition}`) return false;
    if (!('records' in fact)) return TURNS.includes(fact.type) && !(fact.type === 'broker-down' && fact.how === 'stop');
    // A reordering is about the records that overtook as well.
    const isAbout = harm === 'reorder' || fact.records.some((id) => records.includes(id));
    if (!isAbout || !OF_RECORDS[harm].includes(fact.type)) return false;
    const { size } = told;
    return !REPEATING.includes(fact.type) || told.add(`${fact.type} ${fact.records}`).size > size;
  });
  const end = story.findLastIndex(({ type }) => type === OF_RECORDS[harm][0]);
  return end < 0
    ? story
    : story.filter((fact, index) => index <= end || (harm === 'loss' && fact.type === 'truncated'));
}

function reasonsOf({ harm, faults, probe }: Hit, story: readonly Fact[]): Reason[] {
  const has = <Type extends FactType>(type: Type, test: (fact: FactOf<Type>) => boolean = () => true): boolean =>
    story.some((fact) => fact.type === type && test(fact as FactOf<Type>));
  const isLostTo = (election: ElectionBasis): boolean =>
    has('leader-elected', ({ basis }) => basis === election) &&
    has('record-lost', ({ reason }) => reason === 'not-on-new-leader');
  const sharedRack = faults.some(({ on }) => on === 'rack');
  const isRefused = has('append-refused', ({ error }) => error.startsWith('NotEnoughReplicas'));
  const isOffline = has('partition-offline');
  const isPlain = !resolveProducerSettings(probe.stage.producers[0]?.settings ?? {})['enable.idempotence'];
  const shown: Record<Harm, Partial<Record<Reason, boolean>>> = {
    loss: {
      'never-confirmed': has('send-unconfirmed'),
      'leader-alone': has('send-acked', ({ acks, holders }) => acks === '1' && holders.length === 1),
      'isr-of-one': has('send-acked', ({ acks, holders }) => acks === 'all' && holders.length === 1),
      'shared-rack': sharedRack,
      'page-cache': has('truncated', ({ reason }) => reason === 'power-off'),
      'disk-lost': has('truncated', ({ reason }) => reason === 'wipe'),
      'unclean-election': has('leader-elected', ({ basis }) => basis === 'unclean'),
      'last-known-leader': isLostTo('last-known-leader'),
      'last-in-isr': isLostTo('last-in-isr'),
    },
    duplicate: { 'retry-appended': true, 'not-idempotent': isPlain },
    reorder: { 'retry-overtaken': true, 'not-idempotent': isPlain },
    outage: {
      'shared-rack': sharedRack,
      'below-minimum': isRefused,
      'no-leader': isOffline,
      'not-answered': !isRefused && !isOffline,
    },
  };
  return Object.entries(shown[harm]).flatMap(([reason, holds]) => (holds ? [reason as Reason] : []));
}

export function explain(
  hit: Hit,
  run: RunResult,
): Pick<Finding, 'records' | 'story' | 'reasons' | 'values' | 'atMs' | 'unconfirmed'> {
  const records = harmedRecords(hit.harm, run);
  const story = storyOf(hit, run.facts, records);
  return {
    records,
    story,
    reasons: reasonsOf(hit, story),
    values: run.ledger.map(({ value }) => value ?? ''),
    atMs: run.facts.find(({ type }) => FAULTS.includes(type))?.atMs ?? 0,
    unconfirmed: story.some(({ type }) => type === 'send-unconfirmed'),
  };
}
