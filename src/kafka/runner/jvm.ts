import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { appendFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Installation } from './install.ts';
import { adopt } from './leftovers.ts';

const LINES_KEPT = 15;

/** Runs last a minute, so a quick start matters more than peak speed. */
export const LIGHT_JVM = ['-Xmx400m', '-XX:+UseSerialGC'];
export const QUICK_START = ['-Xmn48m', '-XX:TieredStopAtLevel=1', '-XX:-UsePerfData', '-Xshare:auto', '-Xlog:disable'];

export interface JvmOptions extends Installation {
  /** Keeps each process's log in this folder, at Kafka's usual level of detail. */
  logFolder?: string;
  /** Lists the classes that each process loads in this folder. */
  classListFolder?: string;
}

export class Jvm {
  readonly child: ChildProcessWithoutNullStreams;
  readonly exited: Promise<void>;
  /** Its present user hears each line of the standard output, and of the log. */
  onOutput: (line: string) => void = () => {};
  onLog: (line: string) => void = () => {};
  onExit: () => void = () => {};
  private readonly lastLines: string[] = [];

  constructor(options: JvmOptions, name: string, mainClass: string) {
    const { classPath, archive, logFolder, classListFolder } = options;
    const logging = {
      defaultLogLevel: logFolder ? 'info' : 'error',
      showDateTime: true,
      dateTimeFormat: 'HH:mm:ss.SSS',
      'log.kafka.server.KafkaRaftServer': 'info',
    };
    this.child = spawn('java', [
      ...LIGHT_JVM,
      ...QUICK_START,
      ...(existsSync(archive) ? [`-XX:SharedArchiveFile=${archive}`] : []),
      ...(classListFolder ? [`-XX:DumpLoadedClassList=${join(classListFolder, `${randomUUID()}.list`)}`] : []),
      ...Object.entries(logging).map(([key, value]) => `-Dorg.slf4j.simpleLogger.${key}=${value}`),
      ...['-cp', classPath, mainClass],
    ]);
    adopt(this.child);
    this.exited = new Promise((resolve) => this.child.once('close', () => resolve()));
    void this.exited.then(() => this.onExit());
    this.child.on('error', (error) => this.lastLines.push(error.message));
    // A write to a process that has died fails; `exited` reports the death.
    this.child.stdin.on('error', () => {});
    createInterface({ input: this.child.stderr }).on('line', (line) => {
      if (logFolder) appendFileSync(join(logFolder, `${name}.log`), `${line}\n`);
      if (!line.startsWith('\t') && this.lastLines.push(line) > LINES_KEPT) this.lastLines.shift();
      this.onLog(line);
    });
    createInterface({ input: this.child.stdout }).on('line', (line) => this.onOutput(line));
  }

  get logTail(): string {
    return this.lastLines.join('\n');
  }

  tell(line: string): void {
    this.child.stdin.write(`${line}\n`);
  }

  end(signal: 'SIGTERM' | 'SIGKILL'): Promise<void> {
    this.child.kill(signal);
    return this.exited;
  }
}
