import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { SettingValue } from '@offset-zero/sim';
import { RunnerError } from './errors.ts';
import { javaSettings } from './java-settings.ts';
import type { Jvm } from './jvm.ts';
import { jvmFor, type Spares, type Supply } from './spares.ts';

const STARTED_LINE = 'Kafka Server started';
const RETIRED_LINE = 'Node retired';
/**
 * A node that exits with one of these is an outcome, not a failure of the run: a broker that has been without a controller
 * for a minute, and a voter on a new disk that the others still take for their leader.
 */
const GAVE_UP_LINES = ['unable to register with the controller quorum', 'which is inconsistent with current leader'];

export interface NodePlan {
  id: number;
  name: string;
  clusterId: string;
  /** As `name=level`, for formatting. */
  features: string[];
  /** Its own listener for clients, behind any proxy. */
  clientPort: number;
  /** A controller's own listener. */
  controllerPort: number | undefined;
  settings: Record<string, SettingValue>;
}

/** One Kafka process and its folder. */
export class KafkaNode {
  readonly folder: string;
  private readonly propertiesFile: string;
  private jvm: Jvm | undefined;
  private starting: Promise<void> = Promise.resolve();
  private hasStarted = false;

  constructor(
    readonly plan: NodePlan,
    scratch: string,
    private readonly options: Supply,
    private readonly onFailure: (error: Error) => void,
  ) {
    this.folder = join(scratch, plan.name);
    this.propertiesFile = `${this.folder}.properties`;
    const settings = Object.entries(javaSettings({ ...plan.settings, 'log.dirs': this.folder }));
    writeFileSync(this.propertiesFile, settings.map(([name, value]) => `${name}=${escaped(value)}\n`).join(''));
  }

  get isRunning(): boolean {
    return this.jvm !== undefined;
  }

  get isServing(): boolean {
    return this.jvm !== undefined && this.hasStarted;
  }

  /** Resolves once the controller has unfenced it, or it has been ended. */
  start(): Promise<void> {
    if (this.jvm) return this.starting;
    const { name, clusterId, features } = this.plan;
    this.hasStarted = false;
    let hasGivenUp = false;
    this.starting = new Promise((resolve) => {
      const jvm = jvmFor(this.options, 'Node', name);
      this.jvm = jvm;
      jvm.onLog = (line) => {
        hasGivenUp ||= GAVE_UP_LINES.some((words) => line.includes(words));
        if (!line.includes(STARTED_LINE)) return;
        this.hasStarted = true;
        resolve();
      };
      jvm.onExit = () => {
        this.jvm = undefined;
        if (!jvm.child.killed && !hasGivenUp) {
          this.onFailure(new RunnerError(`${name} exited by itself:\n${jvm.logTail}`));
        }
        resolve();
      };
      jvm.tell([this.propertiesFile, this.folder, clusterId, ...features].join('\t'));
    });
    return this.starting;
  }

  async end(signal: 'SIGTERM' | 'SIGKILL'): Promise<void> {
    await this.jvm?.end(signal);
  }

  /** Shuts the node down inside its JVM, which becomes a spare. */
  async retire(spares: Spares): Promise<void> {
    const { jvm } = this;
    if (!jvm || !this.hasStarted || jvm.child.killed) return;
    await new Promise<void>((resolve) => {
      jvm.onLog = (line) => line === RETIRED_LINE && resolve();
      jvm.tell('');
    });
    if (jvm.child.killed) return;
    this.jvm = undefined;
    await spares.keep('Node', jvm);
  }

  wipe(): void {
    rmSync(this.folder, { recursive: true, force: true });
  }
}

/** A properties file is Latin-1, and a rack or a folder may have any name. */
function escaped(value: string): string {
  return value.replace(/[^ -[\]-~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
