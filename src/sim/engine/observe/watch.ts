import { required } from '../kernel/assert.ts';
import { NO_ATTEMPTS } from '../protocol/attempts.ts';
import type { Note } from '../protocol/context.ts';
import type { Fact, FactOf, ProduceError, RecordId } from '../protocol/facts.ts';
import type { World } from '../world.ts';
import { groupOf } from './groups.ts';
import { transactionKey } from './harm.ts';
import {
  auditAcknowledgement,
  auditAgain,
  auditDelivery,
  auditFailure,
  auditLosses,
  auditMarker,
  historyOf,
} from './losses.ts';
import type { SendResult } from './outcome-types.ts';
import { countMark, countRead, countSent } from './size.ts';
import { explainFailedCommit, explainQuietPoll, explainTimeout } from './stalls.ts';

/** Hears every fact and note, and keeps the journal and each record's history. It changes nothing in any node. */

export function onNote(world: World, note: Note): void {
  switch (note.type) {
    case 'record-created':
      addRecord(world, note);
      break;
    case 'attempts-changed':
      for (const id of note.records) historyOf(world, id).attempts = note.attempts;
      break;
    case 'batches-committed':
      for (const { entries, ids } of note.batches) {
        if (ids.length === 0) continue;
        for (const { offset, record } of entries) historyOf(world, record.id).committedOffset ??= offset;
      }
      break;
    case 'sent-in-transaction':
      for (const id of note.records) historyOf(world, id).transaction = transactionKey(note.of);
      break;
    case 'position-moved':
      required(world.reached, note.group).set(note.partition, note.offset);
      break;
    case 'metadata-known':
      world.quorum?.adoptMetadata(world, note);
      break;
    case 'batch-delivered':
      auditDelivery(world, note);
      break;
    case 'log-replaced':
      auditLosses(world, note.partition, note.reason);
  }
}

export function onFact(world: World, fact: Fact): void {
  const { facts } = world.journal;
  // A replay from a snapshot meets facts that the first pass already wrote.
  if (world.factCount - 1 === facts?.length) facts.push(fact);
  switch (fact.type) {
    case 'send-acked':
      settleRecords(world, fact.records, 'acked', fact.offset, null);
      auditAcknowledgement(world, fact);
      break;
    case 'send-unconfirmed':
      settleRecords(world, fact.records, 'unconfirmed', null, null);
      break;
    case 'attempt-failed':
      explainTimeout(world, fact, fact.broker);
      break;
    case 'send-failed': {
      const { attempts } = historyOf(world, fact.records[0] as RecordId);
      explainTimeout(world, fact, fact.reason === 'delivery-timeout' ? undefined : attempts.last?.broker);
      settleRecords(world, fact.records, 'failed', null, fact.error);
      auditFailure(world, fact.partition, fact.records);
      break;
    }
    case 'send-abandoned':
      for (const id of fact.records) historyOf(world, id).abandoned = true;
      break;
    case 'transaction-decided':
      world.decisions.set(transactionKey(fact), fact.result);
      for (const partition of world.doubted.splice(0)) auditAgain(world, partition);
      break;
    case 'marker-written':
      auditMarker(world, fact);
      break;
    case 'segment-deleted':
      for (const id of fact.records) historyOf(world, id).cleanedUp ??= 'expired';
      break;
    case 'log-compacted':
      for (const id of fact.records) historyOf(world, id).cleanedUp ??= 'compacted';
      break;
    case 'records-read':
      for (const id of fact.records) countRead(world, historyOf(world, id).data);
      break;
    case 'records-abandoned':
      takeBackPosition(world, fact);
      break;
    case 'poll-ended':
      explainQuietPoll(world, fact);
      break;
    case 'consumer-error':
    case 'group-write-failed':
    case 'transaction-write-failed':
      explainFailedCommit(world, fact);
      break;
    case 'controller-elected':
      world.quorum?.auditElection(world, fact);
      break;
    case 'marked':
      countMark(world);
  }
}

function addRecord(world: World, { data, producer, partition, stepIndex }: Note & { type: 'record-created' }): void {
  countSent(world, data, world.controller.partitions.get(partition)?.replicas.length ?? 1);
  world.records.push({
    data,
    producer,
    partition,
    stepIndex,
    sentAtMs: world.nowMs,
    result: 'pending',
    offset: null,
    error: null,
    settledAtMs: null,
    attempts: NO_ATTEMPTS,
    inTransit: false,
    committedOffset: null,
    cleanedUp: null,
    lost: false,
    abandoned: false,
    transaction: null,
  });
}

function settleRecords(
  world: World,
  ids: readonly RecordId[],
  result: SendResult,
  firstOffset: number | null,
  error: ProduceError | null,
): void {
  for (let index = 0; index < ids.length; index++) {
    const record = historyOf(world, ids[index] as RecordId);
    // After `send` has thrown, a later failure of the record's batch tells the application nothing new.
    if (result === 'failed' && record.result === 'failed') continue;
    record.result = result;
    record.offset = firstOffset === null ? null : firstOffset + index;
    record.error = error;
    record.inTransit = result === 'unconfirmed';
    record.settledAtMs = world.nowMs;
  }
}

/** Of the records that go with a consumer's process, its group has passed over only those that its commit is past. */
function takeBackPosition(world: World, { consumer, group, partition, records }: FactOf<'records-abandoned'>): void {
  const reached = required(world.reached, group);
  const first = required(world.consumers, consumer).held.find(({ reads }) => reads[0].record === records[0]);
  const committed = groupOf(world, group).committed.get(partition);
  const passed = Math.max(first?.reads[0].offset ?? 0, committed?.offset ?? 0);
  reached.set(partition, Math.min(reached.get(partition) ?? passed, passed));
}
