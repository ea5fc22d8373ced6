import * as sound from '@offset-zero/sim';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as checkers from './invariants/index.ts';
import { buildEngine } from './support/engine.ts';
import { observe } from './support/observe.ts';
import { quorumStorms } from './support/quorum-storms.ts';
import { stormsWithoutElr, stormsWithReassignments, stormsWithSmallBuffers } from './support/storm-variants.ts';
import { storms } from './support/storms.ts';

/** For each checker, an engine with one rule really broken. The same storms as the property test's must expose it. */
const BREAKAGES = {
  replicasAgree: {
    rule: 'the watermark waits for the ISR',
    file: 'engine/nodes/broker/isr.ts',
    from: 'if (isAwaited) to = follower.logEndOffset;',
    to: '',
  },
  readsStayBelowWatermark: {
    rule: "a consumer's fetch stops at the watermark",
    file: 'engine/nodes/broker/consumer-server.ts',
    from: 'ask.offset, limit)',
    to: 'ask.offset, log.endOffset)',
  },
  acksAllKeepsItsPromise: {
    rule: 'acks=all waits for the watermark',
    file: 'engine/nodes/broker/produce-server.ts',
    from: "acks !== 'all' || batch.lastOffset < leadership.replica.highWatermark",
    to: 'true',
  },
  lastMemberStaysWithoutElr: {
    rule: 'without an ELR, the last member stays in the ISR',
    files: stormsWithoutElr,
    file: 'engine/nodes/controller/election.ts',
    from: 'isr = before.isr;',
    to: 'isr = [];',
  },
  reassignmentsWaitForNewReplicas: {
    rule: 'a reassignment waits for its new replicas',
    files: stormsWithReassignments,
    file: 'engine/nodes/controller/election.ts',
    from: ' && without(awaited, staying).length === 0',
    to: '',
  },
  pendingRecordsFitTheBuffer: {
    rule: 'a batch takes its memory from the buffer',
    files: stormsWithSmallBuffers,
    file: 'engine/nodes/producer/accumulator.ts',
    from: 'producer.bufferedBytes += capacityBytes;',
    to: '',
  },
  healedClusterConverges: {
    rule: 'a follower that has caught up rejoins the ISR',
    file: 'engine/nodes/broker/isr.ts',
    from: 'offset < highWatermark ||',
    to: 'offset <= highWatermark ||',
  },
  seekingEqualsReplaying: {
    rule: 'a checkpoint holds all mutable state',
    file: 'engine/kernel/snapshot.ts',
    from: '!Object.isFrozen(value)',
    to: "!Object.isFrozen(value) && !('writtenAtMs' in value)",
  },
  forkingKeepsThePast: {
    rule: 'no draw depends on later actions',
    file: 'engine/cluster.ts',
    from: 'seed = experiment.seed',
    to: 'seed = experiment.seed + experiment.actions.length',
  },
  writtenFileGivesTheSameRun: {
    rule: 'a duration is written exactly',
    file: 'formats/experiment/duration.ts',
    from: 'ms >= size && ms % size === 0',
    to: 'ms >= size && (ms -= ms % size)',
  },
  sleepingEqualsStepping: {
    rule: 'heartbeats that were slept through still count',
    file: 'engine/kernel/timers.ts',
    from: 'beatAtMs: lastTickMs(kernel, beat)',
    to: 'beatAtMs: beat.startMs',
  },
  idempotenceKeepsOrder: {
    rule: 'a leader remembers the sequence numbers of a producer',
    file: 'engine/log/idempotence.ts',
    from: 'if (!batch.sequencing) return;',
    to: 'return;',
  },
  causesPrecedeTheirFacts: {
    rule: 'a scheduled event inherits its cause',
    file: 'engine/kernel/events.ts',
    from: '{ nowMs, cause } = kernel',
    to: '{ nowMs, factCount: cause } = kernel',
  },
  ledgerAgreesWithLogs: {
    rule: "a new leader's log is searched for losses",
    file: 'engine/nodes/broker/metadata.ts',
    from: "ctx.note({ type: 'log-replaced', partition, reason: 'not-on-new-leader' });",
    to: '',
  },
  epochsHaveOneController: {
    rule: 'an election takes a majority',
    files: quorumStorms,
    file: 'engine/nodes/controller/quorum/votes.ts',
    from: 'granted.push(voter) < majorityOf(member)',
    to: 'granted.push(voter) < 1',
  },
  committedMetadataIsKept: {
    rule: 'a commit waits for a majority',
    files: quorumStorms,
    file: 'engine/nodes/controller/quorum/replication.ts',
    from: 'reachedByMajority(member, log.length, reached)',
    to: 'log.length',
  },
  generationsHaveOneOwner: {
    rule: 'every rebalance begins a new generation',
    file: 'engine/nodes/coordinator/rebalance.ts',
    from: 'group.rebalance;\n  group.generation++;',
    to: 'group.rebalance;\n  group.generation = 1;',
  },
  partitionsHaveOneOwner: {
    rule: 'a member gives up the partitions that are no longer its own',
    file: 'engine/nodes/consumer/group.ts',
    from: 'sorted(partitions).map(',
    to: 'sorted([...new Set([0, ...partitions])]).map(',
  },
};

test.each(Object.entries(checkers))('%s fails when its rule is broken', async (name, check) => {
  const { rule, files = storms, ...mutation } = BREAKAGES[name];
  const broken = await buildEngine(mutation);
  const violation = (sim, file) => check(observe(sim, file)).next().value;
  const holds = (file) => {
    try {
      return violation(broken, file) === undefined;
    } catch {
      // A broken engine may also crash or never finish, which is no credit to the checker.
      return true;
    }
  };
  const { counterexample } = fc.check(fc.property(files, holds), {
    seed: 1,
    numRuns: 500,
    unbiased: true,
    endOnFailure: true,
  });
  expect(counterexample, `nothing noticed the loss of the rule that ${rule}`).not.toBeNull();
  expect(violation(sound, counterexample[0])).toBeUndefined();
});
