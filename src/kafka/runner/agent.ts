import { EventEmitter } from 'node:events';
import { createInterface } from 'node:readline';
import { RunnerError } from './errors.ts';
import { Jvm, type JvmOptions } from './jvm.ts';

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
  readonly jvm: Jvm;
  private readonly waiting = new Map<number, (reply: Reply) => void>();
  private lastId = 0;

  constructor(options: JvmOptions) {
    super();
    this.setMaxListeners(0);
    this.jvm = new Jvm(options, 'clients', ['Agent']);
    createInterface({ input: this.jvm.child.stdout }).on('line', (line) => {
      // The JVM may print here too, and a killed agent may leave half a line.
      if (!line.startsWith('{') || this.jvm.child.killed) return;
      const message = JSON.parse(line) as Message;
      if (message.type === 'reply') this.waiting.get(message.id)?.(message);
      else if (message.type === 'result') this.emit('result', message);
      else this.emit('member', message);
    });
  }

  ask<Value = void>(to: 'producer' | 'consumer' | 'node', command: object): Promise<Value> {
    const id = ++this.lastId;
    this.jvm.child.stdin.write(`${JSON.stringify({ ...command, to, id })}\n`);
    return new Promise((resolve, reject) => {
      this.waiting.set(id, ({ value, error, detail }) => {
        this.waiting.delete(id);
        if (error === undefined) resolve(value as Value);
        else reject(new ClientError(error, detail ?? error));
      });
    });
  }
}
