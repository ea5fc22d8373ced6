import { deactivate, onHeartbeat, register, stopHeartbeats, unfence } from '../controller/sessions.ts';
import { after, eachWithCause, emit } from '../core/events.ts';
import type { DownCause } from '../core/facts.ts';
import { latencyMs } from '../core/network.ts';
import { hold, release, type Task } from '../core/task.ts';
import { startTimer, stopTimer, type Timer } from '../core/timer.ts';
import type { World } from '../core/world.ts';
import { dropEpochsFrom } from '../log/epochs.ts';
import { durableOffset } from '../log/log.ts';
import { auditLosses } from '../results/losses.ts';
import { wakeAllParkedFetches } from './links.ts';
import { applyImage, resign } from './metadata.ts';
import { closeSockets } from './produce-server.ts';
import type { Broker } from './state.ts';
import { checkpointWatermarks, restartLog, truncateReplica } from './storage.ts';

/** A broker's process: four ways to end, and one to begin. The durations are those of a small real broker. */

export const SHUTDOWN_MS = 500;
export const BOOT_MS = 1500;
/** From registering until it has read the metadata log and loaded its own logs. */
const CATCH_UP_MS = 200;
const FIRST_REGISTRATION_BACKOFF_MS = 100;
/** initial.broker.registration.timeout.ms */
const REGISTRATION_TIMEOUT_MS = 60_000;

interface Process {
  broker: Broker;
  incarnation: number;
}

const processOf = (broker: Broker): Process => ({ broker, incarnation: broker.incarnation });
const hasEnded = ({ broker, incarnation }: Process): boolean => broker.incarnation !== incarnation;

export function periodicTasksOf(broker: Broker): Timer[] {
  return [broker.lagCheck, broker.checkpoint, broker.retentionCheck, broker.cleaner];
}

function finishTask(world: World, broker: Broker): void {
  release(world, broker.task);
  broker.task = null;
}

export function stopBroker(world: World, broker: Broker, task: Task): void {
  if (broker.status === 'down' || broker.status === 'stopping') return;
  if (!broker.image) {
    endProcess(world, broker, 'stop');
    return;
  }
  finishTask(world, broker);
  broker.status = 'stopping';
  broker.task = hold(task);
  emit(world, { type: 'broker-stopping', broker: broker.id });
  after(world, latencyMs(world, broker, world.controller), askToShutDown, processOf(broker));
  after(world, SHUTDOWN_MS, closeCleanly, processOf(broker));
}

function askToShutDown(world: World, process: Process): void {
  const { broker } = process;
  if (hasEnded(process) || broker.isolatedBy !== null) return;
  onHeartbeat(world, broker);
  deactivate(world, broker, 'shutting-down', 'shutdown');
}

function closeCleanly(world: World, process: Process): void {
  const { broker } = process;
  if (hasEnded(process)) return;
  for (const { log } of broker.replicas.values()) log.flushedOffset = log.endOffset;
  checkpointWatermarks(world, broker);
  broker.stoppedCleanly = true;
  endProcess(world, broker, 'stop');
  if (broker.isolatedBy === null) deactivate(world, broker, 'fenced', 'shutdown');
}

/** The process dies at once. The page cache outlives it, unless the power goes or the disk does. */
export function crashBroker(world: World, broker: Broker, how: 'kill' | 'power-off' | 'wipe'): void {
  if (how === 'kill' && broker.status === 'down') return;
  endProcess(world, broker, how);
  if (how === 'kill') return;
  if (how === 'wipe') broker.stoppedCleanly = false;
  eachWithCause(world, broker.replicas.values(), (replica) => {
    if (how === 'wipe') {
      restartLog(world, replica, 0, how);
      replica.checkpointedWatermark = 0;
    } else truncateReplica(world, replica, durableOffset(replica.log, world.nowMs), how);
    auditLosses(world, replica.partition, 'no-copy-left');
  });
}

function endProcess(world: World, broker: Broker, how: DownCause): void {
  broker.downedBy = emit(world, { type: 'broker-down', broker: broker.id, how });
  broker.status = 'down';
  broker.downCause = how;
  broker.incarnation++;
  broker.image = null;
  stopHeartbeats(world, broker);
  for (const timer of periodicTasksOf(broker)) stopTimer(timer);
  closeSockets(world, broker);
  for (const replica of broker.replicas.values()) resign(world, replica);
  wakeAllParkedFetches(world);
  finishTask(world, broker);
}

interface RegistrationAttempt extends Process {
  attempt: number;
  deadlineMs: number;
}

export function startBroker(world: World, broker: Broker, task: Task): void {
  if (broker.status !== 'down') return;
  broker.status = 'starting';
  broker.task = hold(task);
  emit(world, { type: 'broker-starting', broker: broker.id });
  const deadlineMs = world.nowMs + BOOT_MS + REGISTRATION_TIMEOUT_MS;
  after(world, BOOT_MS, tryToRegister, { ...processOf(broker), attempt: 0, deadlineMs });
}

function tryToRegister(world: World, request: RegistrationAttempt): void {
  const { broker, attempt, deadlineMs } = request;
  const timeoutMs = world.config['broker.session.timeout.ms'];
  if (hasEnded(request)) return;
  if (world.nowMs >= deadlineMs) {
    endProcess(world, broker, 'registration-timeout');
  } else if (broker.isolatedBy === null && register(world, broker)) {
    loadLogs(world, broker);
    after(world, CATCH_UP_MS, openForRequests, processOf(broker));
  } else {
    const cause = world.cause;
    if (attempt === 0 && broker.isolatedBy === null)
      emit(world, { type: 'registration-refused', broker: broker.id, timeoutMs });
    world.cause = cause;
    const backoffMs = Math.min(FIRST_REGISTRATION_BACKOFF_MS * 2 ** attempt, Math.floor(timeoutMs / 2));
    after(world, backoffMs, tryToRegister, { ...request, attempt: attempt + 1 });
  }
}

function loadLogs(world: World, broker: Broker): void {
  const cause = world.cause;
  broker.stoppedCleanly = false;
  for (const replica of broker.replicas.values()) {
    const { log, checkpointedWatermark } = replica;
    replica.highWatermark = Math.max(log.startOffset, Math.min(checkpointedWatermark, log.endOffset));
    // After LogLoader: an epoch in which this replica led but wrote nothing is forgotten.
    dropEpochsFrom(log, log.endOffset);
  }
  for (const timer of periodicTasksOf(broker)) startTimer(world, timer, broker);
  applyImage(world, broker, world.controller.image);
  world.cause = cause;
}

function openForRequests(world: World, process: Process): void {
  const { broker } = process;
  if (hasEnded(process) || broker.status !== 'starting') return;
  broker.status = 'running';
  broker.downCause = null;
  emit(world, { type: 'broker-up', broker: broker.id });
  if (broker.isolatedBy === null) unfence(world, broker);
  after(world, CATCH_UP_MS, reportStarted, process);
}

function reportStarted(world: World, process: Process): void {
  if (!hasEnded(process) && process.broker.status === 'running') finishTask(world, process.broker);
}
