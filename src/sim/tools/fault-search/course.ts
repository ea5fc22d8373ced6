import type { Step } from '../../engine/experiment/types.ts';
import type { Fact, FactType } from '../../engine/protocol/facts.ts';
import type { SentRecord, World } from '../../engine/world.ts';
import type { Harm } from '../../formats/search-scope.ts';
import { fullRepairIn, repairsIn } from './faults.ts';
import { harmsIn, isStarting, isUnnoticed, isWriting } from './observe.ts';
import type { Trial } from './trial.ts';
import type { Moment } from './types.ts';

/**
 * What follows a fault if no other comes: a write, the cluster's reaction, another write, and the repairs in several
 * orders. The moments that this passes are where the next fault may strike.
 */

export interface Watcher {
  /** Whether a fault may yet strike within the milliseconds of a write. */
  wantsInstants: boolean;
  wantsOutage: boolean;
  /** Offers a moment for the next fault. */
  offer(trial: Trial, moment: Moment): void;
  /** False if a state like this one has been followed from this point of the course before. */
  isNew(trial: Trial, point: 'struck' | 'first-write' | 'second-write'): boolean;
  /** A schedule has run until the cluster settled. */
  end(trial: Trial, harms: Harm[]): void;
}

const INSTANTS: Partial<Record<FactType, Moment>> = {
  appended: 'appended',
  replicated: 'replicated',
  'send-acked': 'answered',
  'send-unconfirmed': 'answered',
};
/** A broker gives up registering after a minute. */
const LONGEST_START_MS = 65_000;

const isInstant = ({ type }: Fact): boolean => type in INSTANTS;
const isReaction = ({ type }: Fact): boolean => type === 'broker-fenced' || type === 'isr-changed';
const isUnsettled = (world: World): boolean => isStarting(world) || isWriting(world) || isUnnoticed(world);

export function write(trial: Trial, watcher?: Watcher): void {
  const { gapMs, lullMs } = trial.probe;
  trial.send();
  trial.wait(gapMs);
  trial.send();
  const endMs = trial.nowMs + lullMs;
  if (watcher?.wantsInstants) {
    for (let fact = trial.waitFor(isInstant, endMs); fact; fact = trial.waitFor(isInstant, endMs)) {
      watcher.offer(trial, INSTANTS[fact.type] as Moment);
    }
  }
  trial.wait(endMs - trial.nowMs);
}

function awaitReactions(trial: Trial, watcher: Watcher): void {
  const limitMs = trial.nowMs + trial.probe.noticeMs;
  while (isUnnoticed(trial.world) && trial.waitFor(isReaction, limitMs)) {
    trial.wait(trial.probe.lullMs);
    watcher.offer(trial, 'noticed');
  }
}

function repair(trial: Trial, steps: readonly Step[]): void {
  for (const step of steps) trial.act(step);
  trial.waitWhile(isStarting, LONGEST_START_MS);
  trial.wait(trial.probe.lullMs);
}

/** Makes the `first` repairs, writes, makes the rest, and lets everything settle. */
function conclude(trial: Trial, first: readonly Step[], watcher: Watcher): void {
  repair(trial, first);
  write(trial);
  watcher.offer(trial, 'recovered');
  const rest = fullRepairIn(trial.world);
  if (rest.length > 0) repair(trial, rest);
  trial.waitWhile(isUnsettled, trial.probe.patienceMs);
  if (rest.length > 0) watcher.offer(trial, 'recovered');
  watcher.end(trial, harmsIn(trial.world));
}

/** Sends a record and waits for its result. Gives the time that it took to succeed, or null. */
export function timeWrite(trial: Trial): number | null {
  trial.send();
  const record = trial.world.records.at(-1) as SentRecord;
  trial.waitWhile(() => record.result === 'pending', trial.probe.patienceMs);
  return record.result === 'acked' || record.result === 'unconfirmed' ? trial.nowMs - record.sentAtMs : null;
}

/** The faults stand until failover has had its time, and a new write has its result. */
function outlast(trial: Trial, struckAtMs: number, watcher: Watcher): void {
  trial.wait(Math.max(0, struckAtMs + trial.probe.failoverMs - trial.nowMs));
  if (timeWrite(trial) === null && watcher.wantsOutage) watcher.end(trial, ['outage']);
  else conclude(trial, fullRepairIn(trial.world), watcher);
}

export function followHealthy(trial: Trial, watcher: Watcher): void {
  write(trial, watcher);
  watcher.offer(trial, 'written');
  const works = timeWrite(trial) !== null;
  watcher.end(trial, works ? harmsIn(trial.world) : ['outage']);
}

/** `isLasting` adds the ending in which nothing is repaired for minutes. */
export function followFault(trial: Trial, isLasting: boolean, watcher: Watcher): void {
  const struckAtMs = trial.nowMs;
  // While a write is under way its messages matter too, and a state doesn't show them.
  if (!isWriting(trial.world) && !watcher.isNew(trial, 'struck')) return;
  watcher.offer(trial, 'together');
  write(trial, watcher);
  if (!watcher.isNew(trial, 'first-write')) return;
  if (isUnnoticed(trial.world)) {
    watcher.offer(trial, 'unnoticed');
    const goBack = trial.mark();
    conclude(trial, fullRepairIn(trial.world), watcher);
    goBack();
    awaitReactions(trial, watcher);
  } else watcher.offer(trial, 'noticed');
  write(trial, watcher);
  if (!watcher.isNew(trial, 'second-write')) return;
  watcher.offer(trial, 'written');
  const repairs = repairsIn(trial.world);
  const endings = (repairs.length > 0 ? repairs.map((first) => [first]) : [[]]).map(
    (first) => () => conclude(trial, first, watcher),
  );
  if (isLasting) endings.unshift(() => outlast(trial, struckAtMs, watcher));
  const goBack = endings.length > 1 ? trial.mark() : undefined;
  for (const [index, ending] of endings.entries()) {
    if (index > 0) goBack?.();
    ending();
  }
}
