import type { Experiment, Step } from '@offset-zero/sim';
import type { Observation } from '../observation.ts';
import type { Turnstile } from '../turnstile.ts';
import { Agent } from './agent.ts';
import { boot } from './boot.ts';
import { Clock } from './clock.ts';
import { layOutCluster, portsNeeded } from './cluster.ts';
import { RunnerError } from './errors.ts';
import type { JvmOptions } from './jvm.ts';
import { makeScratchFolder, removeScratchFolder } from './leftovers.ts';
import { Network } from './network.ts';
import { performScript } from './perform.ts';
import { reservePorts } from './ports.ts';
import { assembleRig, type Rig } from './rig.ts';

const BOOT_PATIENCE_MS = 180_000;

export interface RunHooks {
  /** A boot takes every core, and would upset the timing of other clusters if several came at once. */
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
export async function runOnKafka(experiment: Experiment, options: JvmOptions, hooks: RunHooks = {}): Promise<RealRun> {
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
    const { rig, bootMs } = await bootTurn(async () => {
      const startMs = performance.now();
      const agent = new Agent(options);
      void agent.jvm.exited.then(() => onFailure(new RunnerError(`The Java agent exited:\n${agent.jvm.logTail}`)));
      opened = assembleRig(experiment, cluster, network, agent, clock);
      const tooSlow = clock.sleep(BOOT_PATIENCE_MS).then(() => {
        throw new RunnerError(`The cluster did not start in ${BOOT_PATIENCE_MS / 1000} s.`);
      });
      await Promise.race([boot(opened), failed, tooSlow]);
      return { rig: opened, bootMs: Math.round(performance.now() - startMs) };
    });
    const startMs = performance.now();
    const observation = await Promise.race([performScript(rig, { onStep, onFailure }), failed]);
    return { observation, bootMs, runMs: Math.round(performance.now() - startMs) };
  } finally {
    clock.stop();
    if (opened) await dismantle(opened);
    network.close();
    ports.release();
    removeScratchFolder(scratch);
  }
}

async function dismantle({ agent, hub, brokers, pageCaches }: Rig): Promise<void> {
  for (const cache of pageCaches.values()) cache.close();
  await Promise.all([agent.jvm, hub, ...brokers.values()].map((process) => process.end('SIGKILL')));
}
