import type { Broker } from '../broker/state.ts';
import { eachWithCause, emit, required } from '../core/events.ts';
import type { ChangeReason } from '../core/facts.ts';
import { lastTickMs, startTimer, stopTimer, wake } from '../core/timer.ts';
import type { World } from '../core/world.ts';
import { changePartition, without } from './election.ts';
import { publish } from './publish.ts';
import type { Registration } from './state.ts';

/** Who is alive, as the controller sees it. After ClusterControlManager and ReplicationControlManager. */

function registrationOf(world: World, broker: Broker): Registration {
  return required(world.controller.registrations, broker.id);
}

export function onHeartbeat(world: World, broker: Broker): void {
  registrationOf(world, broker).lastHeartbeatMs = world.nowMs;
}

function lastHeartbeatMs(world: World, broker: Broker): number {
  const heardMs = registrationOf(world, broker).lastHeartbeatMs;
  const sleptThrough = broker.heartbeat.running && !world.stepIdleTime;
  return sleptThrough ? Math.max(heardMs, lastTickMs(world, broker.heartbeat)) : heardMs;
}

function sessionEndMs(world: World, broker: Broker): number {
  return lastHeartbeatMs(world, broker) + world.config['broker.session.timeout.ms'];
}

export function startHeartbeats(world: World, broker: Broker): void {
  onHeartbeat(world, broker);
  startTimer(world, broker.heartbeat, broker);
}

export function stopHeartbeats(world: World, broker: Broker): void {
  registrationOf(world, broker).lastHeartbeatMs = lastHeartbeatMs(world, broker);
  stopTimer(broker.heartbeat);
  wake(world, world.controller.sessionCheck);
}

export function checkSessions(world: World): void {
  const unfenced = [...world.brokers.values()].filter((broker) => registrationOf(world, broker).status !== 'fenced');
  for (const broker of unfenced.sort((a, b) => sessionEndMs(world, a) - sessionEndMs(world, b))) {
    if (sessionEndMs(world, broker) < world.nowMs) {
      const silentMs = world.nowMs - lastHeartbeatMs(world, broker);
      const timeoutMs = world.config['broker.session.timeout.ms'];
      emit(
        world,
        { type: 'broker-fenced', broker: broker.id, silentMs, timeoutMs },
        broker.isolatedBy ?? broker.downedBy,
      );
      deactivate(world, broker, 'fenced', 'fenced');
    } else if (!broker.heartbeat.running) {
      wake(world, world.controller.sessionCheck, sessionEndMs(world, broker));
    }
  }
}

/** Takes the broker out of every ISR and moves its leaderships. */
export function deactivate(
  world: World,
  broker: Broker,
  status: 'fenced' | 'shutting-down',
  reason: ChangeReason,
): void {
  registrationOf(world, broker).status = status;
  const distrusted = reason === 'unclean-restart' ? broker.id : undefined;
  eachWithCause(world, world.controller.partitions.values(), (state) => {
    if (state.isr.includes(broker.id) || (distrusted !== undefined && state.elr.includes(distrusted))) {
      changePartition(world, state, { reason, isr: without(state.isr, [broker.id]), distrusted });
    }
  });
  publish(world);
}

/** False while the session of the broker's last process lasts, even if that process stopped cleanly. */
export function register(world: World, broker: Broker): boolean {
  if (sessionEndMs(world, broker) >= world.nowMs) return false;
  const registration = registrationOf(world, broker);
  registration.incarnation = broker.incarnation;
  // What an unclean return sets off goes back to the crash, not to whoever started the broker.
  if (!broker.stoppedCleanly) world.cause = broker.downedBy;
  emit(world, { type: 'broker-registered', broker: broker.id, cleanShutdown: broker.stoppedCleanly });
  deactivate(world, broker, 'fenced', broker.stoppedCleanly ? 'shutdown' : 'unclean-restart');
  startHeartbeats(world, broker);
  return true;
}

export function unfence(world: World, broker: Broker): void {
  const registration = registrationOf(world, broker);
  if (registration.status !== 'fenced') return;
  registration.status = 'active';
  eachWithCause(world, world.controller.partitions.values(), (state) => {
    if (state.leader === null) changePartition(world, state, { reason: 'election' });
  });
  publish(world);
}
