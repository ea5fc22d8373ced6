import type { Fault, FaultKind, Harm, Moment, OverSearchLimit, Reason, Target } from '@offset-zero/sim';

/** Texts that name settings or the user's own things are templates, as in a quiz: `code` stands between backticks. */
export interface FaultSearchMessages {
  intro: string;
  mostFaults: string;
  slowHint: string;
  scope: string;
  kindsLabel: string;
  harmsLabel: string;
  kinds: Record<FaultKind, string>;
  harms: Record<Harm, string>;
  start: string;
  again: string;
  cancel: string;

  searching(length: number, most: number): string;
  fixing: string;
  schedulesRun(count: number): string;
  setsTried(count: number): string;
  found(count: number): string;
  nothingFound(faults: number): string;
  notAProof: string;
  cancelled: string;
  unfinished: string;
  failed: string;
  stale: string;
  noTopics: string;
  emptyScope: string;
  overLimit(limit: OverSearchLimit['limit'], found: number, most: number): string;

  headline: Record<Harm | 'unconfirmed', string>;
  faultCount(count: number): string;
  narrow: string;
  narrowHint: string;
  where(target: Target): string;
  alike(topics: readonly string[]): string;
  fault(fault: Fault): string;
  reasons: Record<Reason, string>;
  story: string;
  play: string;

  fix: {
    whole: string;
    partial: string;
    none: string;
    noneHint(tried: number): string;
    cutShort: string;
    cancelled: string;
    survived(schedules: number): string;
    remains: string;
    moreRacks: string;
    lowersMinimum: string;
    addsFlushes: string;
    unset: string;
    apply: string;
    price(producer: string, topics: readonly string[]): string;
    measure: string;
    before: string;
    after: string;
    brokerFailures: string;
    stopping: string;
    pausing: string;
    latency: string;
    fails: string;
    outOf(count: number, all: number): string;
    nowStopping: string;
    /** Why the search doesn't report the stop that the leader's cut links cause. */
    linksCounted: string;
  };

  searched: {
    title: string;
    faults: string;
    faultsText(most: number, kinds: readonly string[]): string;
    harms: string;
    outageUpTo(faults: number, failoverMs: number): string;
    untilFound: string;
    targets: string;
    target(target: Target, partitions: number, faults: number): string;
    assumedProducer: string;
    unknownRacks: string;
    moments: string;
    momentNames: Record<Moment, string>;
    schedules: string;
    ofLength(faults: number, count: number): string;
    merged(count: number): string;
    endedAt(length: number, percent: number): string;
    abandoned(count: number): string;
    left: string;
    leftText: string;
  };

  challenge: { broken: string; survived(schedules: number): string };
}
