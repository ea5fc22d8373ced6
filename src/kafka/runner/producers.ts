import { type ProducerSpec, recordOfStep, type SendStep } from '@offset-zero/sim';
import { type SendSeen, unpadded } from '../observation.ts';
import { type Agent, ClientError } from './agent.ts';
import type { Clock } from './clock.ts';
import { javaSettings } from './java-settings.ts';

/** No consumer can have this name. */
export const producerClientId = (name: string): string => `producer/${name}`;

/** An ending returns before its markers are written. */
const MARKERS_MS = 200;

export class Producers {
  private readonly sent: { stepIndex: number; send: SendSeen }[] = [];

  /** The last exception from each one's transaction calls. */
  readonly errors = new Map<string, string>();

  constructor(
    private readonly agent: Agent,
    private readonly clock: Clock,
    private readonly bootstrap: string,
  ) {
    agent.on('result', ({ id, partition = null, offset = -1, error = null }) => {
      const send = this.sent[id]?.send;
      const result = error ? 'failed' : offset < 0 ? 'unconfirmed' : 'acked';
      // A record for which `send` has thrown may fail once more, with its batch.
      if (send && !(error && send.error))
        Object.assign(send, { result, partition, offset: offset < 0 ? null : offset, error });
    });
  }

  open({ name, settings }: ProducerSpec, topics: string[]): Promise<void> {
    const own = {
      'bootstrap.servers': this.bootstrap,
      'client.id': producerClientId(name),
      'enable.metrics.push': false,
    };
    return this.agent.ask('producer', { op: 'open', name, topics, settings: javaSettings({ ...settings, ...own }) });
  }

  close(name: string): Promise<void> {
    return this.agent.ask('producer', { op: 'close', name });
  }

  async call(
    op: 'begin-transaction' | 'commit-transaction' | 'abort-transaction' | 'send-offsets',
    name: string,
    of?: string,
  ): Promise<void> {
    try {
      await this.agent.ask('producer', { op, name, of });
    } catch (error) {
      if (!(error instanceof ClientError)) throw error;
      this.errors.set(name, error.exception);
    }
    if (op === 'commit-transaction' || op === 'abort-transaction') await this.clock.sleep(MARKERS_MS);
  }

  crash(name: string): Promise<void> {
    return this.agent.ask('producer', { op: 'crash', name });
  }

  /** Resolves when the client has taken every record; under `flush`, when each has its result. */
  async send(step: SendStep, stepIndex: number): Promise<void> {
    const numbers = Array.from({ length: step.count ?? 1 }, (_, n) => n);
    if (!step.everyMs) return this.handOver(step, stepIndex, numbers);
    const startMs = performance.now();
    for (const n of numbers) {
      if (n > 0) await this.clock.sleep(startMs + n * step.everyMs - performance.now());
      await this.handOver(step, stepIndex, [n]);
    }
  }

  get seen(): SendSeen[] {
    const ofSteps = this.sent.filter(({ stepIndex }) => stepIndex >= 0);
    return ofSteps.sort((a, b) => a.stepIndex - b.stepIndex).map(({ send }) => ({ ...send }));
  }

  private async handOver(step: SendStep, stepIndex: number, numbers: number[]): Promise<void> {
    const { by: producer, to: topic, size, partition, headers, flush } = step;
    for (const group of flush ? numbers.map((n) => [n]) : [numbers]) {
      const timestamp = Date.now() - (step.ageMs ?? 0) + (step.aheadMs ?? 0);
      const records = group.map((n) => {
        const { key, value } = recordOfStep(step, n);
        const pending = { result: 'pending', partition: null, offset: null, error: null } as const;
        const id =
          this.sent.push({ stepIndex, send: { producer, topic, key, value: unpadded(value), ...pending } }) - 1;
        return { id, topic, key, value, size, partition, headers, timestamp };
      });
      await this.agent.ask('producer', { op: 'send', name: producer, records, flush });
    }
  }
}
