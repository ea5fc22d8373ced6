import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as checkers from './invariants/index.ts';
import { buildEngine } from './support/engine.ts';
import { observe } from './support/observe.ts';
import { storms } from './support/storms.ts';

/** For each checker, an engine with one rule really broken. The same storms as the property test's must expose it. */
const BREAKAGES = {
  replicasAgree: {
    rule: 'the watermark waits for the ISR',
    file: 'broker/isr.ts',
    from: 'if (isAwaited) to = follower.logEndOffset;',
    to: '',
  },
  readsStayBelowWatermark: {
    rule: "a consumer's fetch stops at the watermark",
    file: 'broker/consumer-server.ts',
    from: 'ask.offset, highWatermark)',
    to: 'ask.offset, log.endOffset)',
  },
  acksAllKeepsItsPromise: {
    rule: 'acks=all waits for the watermark',
    file: 'broker/produce-server.ts',
    from: 'leadership.replica.highWatermark >= waiting.requiredOffset',
    to: 'true',
  },
  healedClusterConverges: {
    rule: 'a follower that has caught up rejoins the ISR',
    file: 'broker/isr.ts',
    from: 'offset < highWatermark ||',
    to: 'offset <= highWatermark ||',
  },
  seekingEqualsReplaying: {
    rule: 'a checkpoint shares no mutable state',
    file: 'core/clone.ts',
    from: 'Object.isFrozen(value)',
    to: "Object.isFrozen(value) || 'writtenAtMs' in value",
  },
  forkingKeepsThePast: {
    rule: 'no draw depends on later actions',
    file: 'script/create-world.ts',
    from: 'options.seed ?? experiment.seed',
    to: 'experiment.seed + experiment.actions.length',
  },
  writtenFileGivesTheSameRun: {
    rule: 'a duration is written exactly',
    file: 'experiment/duration.ts',
    from: 'ms >= size && ms % size === 0',
    to: 'ms >= size && (ms -= ms % size)',
  },
  sleepingEqualsStepping: {
    rule: 'heartbeats that were slept through still count',
    file: 'controller/sessions.ts',
    from: 'broker.heartbeat.running && !world.stepIdleTime',
    to: 'false',
  },
  idempotenceKeepsOrder: {
    rule: 'a leader remembers the sequence numbers of a producer',
    file: 'log/idempotence.ts',
    from: 'if (!batch.sequencing) return;',
    to: 'return;',
  },
  causesPrecedeTheirFacts: {
    rule: 'a scheduled event inherits its cause',
    file: 'core/events.ts',
    from: 'cause: world.cause, handler',
    to: 'cause: world.factCount, handler',
  },
  ledgerAgreesWithLogs: {
    rule: "a new leader's log is searched for losses",
    file: 'broker/metadata.ts',
    from: "auditLosses(world, replica.partition, 'not-on-new-leader');",
    to: '',
  },
  partitionsHaveOneOwner: {
    rule: 'each member gets its own share',
    file: 'consumer/group.ts',
    from: 'target.filter((index) => !stillOwned.has(index))',
    to: 'targets[0].filter((index) => !stillOwned.has(index))',
  },
};

const sound = await buildEngine();

test.each(Object.entries(checkers))('%s fails when its rule is broken', async (name, check) => {
  const { rule, ...mutation } = BREAKAGES[name];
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
  const { counterexample } = fc.check(fc.property(storms, holds), {
    seed: 1,
    numRuns: 500,
    unbiased: true,
    endOnFailure: true,
  });
  expect(counterexample, `nothing noticed the loss of the rule that ${rule}`).not.toBeNull();
  expect(violation(sound, counterexample[0])).toBeUndefined();
});
