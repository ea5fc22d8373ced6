/** Each checker takes an observed run and yields a sentence for every violation. */
export { acksAllKeepsItsPromise } from './acks-all-promise.ts';
export { pendingRecordsFitTheBuffer } from './buffer-bounds.ts';
export { causesPrecedeTheirFacts } from './causes-precede.ts';
export { healedClusterConverges } from './converges.ts';
export { forkingKeepsThePast } from './forking-keeps-the-past.ts';
export { idempotenceKeepsOrder } from './idempotence.ts';
export { lastMemberStaysWithoutElr } from './last-member-stays.ts';
export { ledgerAgreesWithLogs } from './ledger-agrees.ts';
export { reassignmentsWaitForNewReplicas } from './moves-wait.ts';
export { generationsHaveOneOwner, partitionsHaveOneOwner } from './one-owner.ts';
export { committedMetadataIsKept, epochsHaveOneController } from './quorum.ts';
export { readsStayBelowWatermark } from './reads-below-watermark.ts';
export { replicasAgree } from './replicas-agree.ts';
export { seekingEqualsReplaying } from './seeking-equals-replaying.ts';
export { sleepingEqualsStepping } from './sleeping-equals-stepping.ts';
export { writtenFileGivesTheSameRun } from './written-file-reads-back.ts';
