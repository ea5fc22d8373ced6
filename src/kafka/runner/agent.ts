import { EventEmitter } from 'node:events';
import { RunnerError } from './errors.ts';
import type { Jvm } from './jvm.ts';
import { jvmFor, type Spares, type Supply } from './spares.ts';

export interface ResultEvent {
  id: number;
  partition?: number;
  offset?: number;
  error?: string;
}

export type MemberEvent = { name: string } & (
  | { type: 'read'; partition: number; offset: number; value: string | null }
  | { type: 'assigned' | 'revoked'; partitions: number[] }
  | { type: 'thrown'; error: string; wasReading: boolean }
  /** For its instance id, and the consumer has closed. */
  | { type: 'refused'; error: string }
);

interface Reply {
  id: number;
  value?: unknown;
  error?: string;
  detail?: string;
}

type Message = ({ type: 'reply' } & Reply) | ({ type: 'result' } & ResultEvent) | MemberEvent;

/** The Java client threw. */
export class ClientError extends RunnerError {
  constructor(
    readonly exception: string,
    detail: string,
  ) {
    super(`The Java client threw ${detail}`);
  }
}

/** The runner's end of the Java agent (see ../java/Agent.java). */
export class Agent extends EventEmitter<{ result: [ResultEvent]; member: [MemberEvent] }> {
  private static lastId = 0;
  private jvm: Jvm | undefined;
  private readonly waiting = new Map<number, (reply: Reply) => void>();

  constructor(supply: Supply, onFailure: (error: Error) => void) {
    super();
    this.setMaxListeners(0);
    const jvm = jvmFor(supply, 'Agent', 'clients');
    this.jvm = jvm;
    jvm.onExit = () => onFailure(new RunnerError(`The Java agent exited:\n${jvm.logTail}`));
    jvm.onOutput = (line) => {
      // The JVM may print here too, and a killed agent may leave half a line.
      if (!line.startsWith('{') || jvm.child.killed) return;
      const message = JSON.parse(line) as Message;
      if (message.type === 'reply') this.waiting.get(message.id)?.(message);
      else if (message.type === 'result') this.emit('result', message);
      else this.emit('member', message);
    };
  }

  /** Once the agent is retired or ended, no answer comes. */
  ask<Value = void>(to: 'producer' | 'consumer' | 'node', command: object): Promise<Value> {
    const id = ++Agent.lastId;
    this.jvm?.tell(JSON.stringify({ ...command, to, id }));
    return new Promise((resolve, reject) => {
      this.waiting.set(id, ({ value, error, detail }) => {
        this.waiting.delete(id);
        if (error === undefined) resolve(value as Value);
        else reject(new ClientError(error, detail ?? error));
      });
    });
  }

  /** Call it when every client is closed. */
  async retire(spares: Spares): Promise<void> {
    const { jvm } = this;
    if (!jvm || jvm.child.killed || this.waiting.size > 0) return;
    this.jvm = undefined;
    await spares.keep('Agent', jvm);
  }

  async end(signal: 'SIGKILL'): Promise<void> {
    await this.jvm?.end(signal);
  }
}
