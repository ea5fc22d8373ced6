import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { adoptGroup } from '../kafka/runner/leftovers.ts';

export interface Typed {
  output: string;
  /** The commands that failed. For a pipeline, its last. */
  failures: { status: number; command: string }[];
  /** Why the shell did not get to the end. */
  cutShort?: 'timeout' | 'exit';
}

/** What `wait` gives for a process that the recipe has killed, by SIGKILL or SIGTERM. */
const KILLED = [137, 143];

/** One bash, which keeps its variables and background jobs from block to block. They all end with it. */
export class Terminal {
  private readonly shell: ChildProcessWithoutNullStreams;
  private readonly kill: () => void;
  private readonly exited: Promise<void>;
  private readonly mark = randomUUID();
  private heard = '';
  private onHeard: () => void = () => {};

  constructor(cwd: string, env: NodeJS.ProcessEnv) {
    this.shell = spawn('bash', ['--noprofile', '--norc'], { cwd, env, detached: true });
    this.kill = adoptGroup(this.shell);
    this.exited = new Promise((resolve) => this.shell.once('exit', () => resolve()));
    // A write to a shell that has died fails; `exited` reports the death.
    this.shell.stdin.on('error', () => {});
    this.shell.stdout.setEncoding('utf8').on('data', (text: string) => {
      this.heard += text;
      this.onHeard();
    });
    // The input closes when the runner dies, even by SIGKILL.
    this.shell.stdin.write(`exec 2>&1 9>&1
set -o errtrace
trap 'kill -KILL 0' EXIT
trap 'printf "${this.mark} %s %s\\0" $? "$BASH_COMMAND" >&9' ERR
`);
  }

  async type(commands: string, timeoutMs: number): Promise<Typed> {
    const end = `${this.mark}.`;
    this.shell.stdin.write(`{\n${commands}\n} </dev/null\nprintf ${end}\n`);
    let timer: NodeJS.Timeout | undefined;
    const cutShort = await new Promise<Typed['cutShort']>((resolve) => {
      timer = setTimeout(resolve, timeoutMs, 'timeout');
      this.onHeard = () => this.heard.includes(end) && resolve(undefined);
      void this.exited.then(() => resolve('exit'));
    });
    clearTimeout(timer);
    const [text = '', rest = ''] = this.heard.split(end);
    this.heard = rest;
    const failure = new RegExp(`${this.mark} (\\d+) ([^\\0]*)\\0`, 'g');
    const failures = [...text.matchAll(failure)]
      .map(([, status, command = '']) => ({ status: Number(status), command }))
      .filter(({ status, command }) => !(command.startsWith('wait ') && KILLED.includes(status)));
    return { output: text.replace(failure, ''), failures, ...(cutShort && { cutShort }) };
  }

  async close(): Promise<void> {
    this.kill();
    await this.exited;
  }
}
