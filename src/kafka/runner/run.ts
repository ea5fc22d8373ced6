import { setTimeout } from 'node:timers/promises';
import type { Experiment, Step } from '@offset-zero/sim';
import type { Observation } from '../observation.ts';
import type { Turnstile } from '../turnstile.ts';
import { Agent } from './agent.ts';
import { settle } from './boot.ts';
import { Clock } from './clock.ts';
import { layOutCluster, portsNeeded } from './cluster.ts';
import { RunnerError } from './errors.ts';
import { makeScratchFolder, removeScratchFolder } from './leftovers.ts';
import { Network } from './network.ts';
import { performScript } from './perform.ts';
import { reservePorts } from './ports.ts';
import { assembleRig, type Rig } from './rig.ts';
import type { Spares, Supply } from './spares.ts';

const BOOT_PATIENCE_MS = 180_000;
/** What has not shut down by then is killed. */
const RETIRE_MS = 10_000;

export interface RunHooks {
  /** A cold boot takes every core, and would upset the timing of other clusters if several came at once. */
  bootTurn?: Turnstile;
  onStep?(step: Step, atMs: number): void;
}

export interface RealRun {
  observation: Observation;
  bootMs: number;
  /** From the first step to the end. */
  runMs: number;
}

/** Runs an experiment on a cluster of its own, and leaves nothing of it behind. */
export async function runOnKafka(experiment: Experiment, options: Supply, hooks: RunHooks = {}): Promise<RealRun> {
  const { bootTurn = (work) => work(), onStep = () => {} } = hooks;
  const ports = await reservePorts(portsNeeded(experiment));
  const scratch = makeScratchFolder();
  const network = new Network();
  const clock = new Clock();
  let onFailure: (error: Error) => void = () => {};
  const failed = new Promise<never>((_, reject) => {
    onFailure = reject;
  });
  let opened: Rig | undefined;
  try {
    const cluster = await layOutCluster(experiment, { scratch, ports, network, options, onFailure });
    const nodes = [cluster.hub, ...cluster.nodes.values()];
    // As in the engine, the first voter leads when the run begins.
    network.onlyCandidate = experiment.controllers?.[0]?.id;
    const inTime = <Result>(work: Promise<Result>): Promise<Result> => {
      const tooSlow = clock.sleep(BOOT_PATIENCE_MS).then(() => {
        throw new RunnerError(`The cluster did not start in ${BOOT_PATIENCE_MS / 1000} s.`);
      });
      return Promise.race([work, failed, tooSlow]);
    };
    let bootStartMs = 0;
    const startNodes = async (): Promise<Rig> => {
      bootStartMs = performance.now();
      opened = assembleRig(experiment, cluster, network, new Agent(options, onFailure), clock);
      await inTime(Promise.all(nodes.map((node) => node.start())));
      return opened;
    };
    const isWarm = (options.spares?.count('Node') ?? 0) >= nodes.length - 1;
    const rig = await (isWarm ? startNodes() : bootTurn(startNodes));
    await inTime(settle(rig));
    network.onlyCandidate = undefined;
    const startMs = performance.now();
    const observation = await Promise.race([performScript(rig, { onStep, onFailure }), failed]);
    const times = { bootMs: Math.round(startMs - bootStartMs), runMs: Math.round(performance.now() - startMs) };
    clock.stop();
    if (options.spares) await Promise.race([retire(rig, options.spares), setTimeout(RETIRE_MS, null, { ref: false })]);
    return { observation, ...times };
  } finally {
    clock.stop();
    if (opened) await dismantle(opened);
    network.close();
    ports.release();
    removeScratchFolder(scratch);
  }
}

async function retire(rig: Rig, spares: Spares): Promise<void> {
  const { experiment, network, producers, consumers, agent, brokers, nodes, hub } = rig;
  network.heal('all');
  const closings = await Promise.allSettled([
    ...experiment.producers.map(({ name }) => producers.close(name)),
    ...[...consumers.values()].map((consumer) => consumer.close(0)),
  ]);
  if (closings.every(({ status }) => status === 'fulfilled')) await agent.retire(spares);
  // A broker's shutdown needs a controller.
  const controllers = [hub, ...nodes.values()].filter(({ plan }) => plan.controllerPort !== undefined);
  const others = [hub, ...brokers.values()].filter((node) => !controllers.includes(node));
  for (const group of [others, controllers]) await Promise.all(group.map((node) => node.retire(spares)));
}

async function dismantle({ agent, hub, nodes, pageCaches }: Rig): Promise<void> {
  for (const cache of pageCaches.values()) cache.close();
  await Promise.all([agent, hub, ...nodes.values()].map((process) => process.end('SIGKILL')));
}
