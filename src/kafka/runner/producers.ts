import { type ProducerSpec, recordOfStep, type SendStep } from '@offset-zero/sim';
import { type SendSeen, unpadded } from '../observation.ts';
import type { Agent } from './agent.ts';
import type { Clock } from './clock.ts';
import { javaSettings } from './java-settings.ts';

/** No consumer can have this name. */
export const producerClientId = (name: string): string => `producer/${name}`;

export class Producers {
  private readonly sent: { stepIndex: number; send: SendSeen }[] = [];

  constructor(
    private readonly agent: Agent,
    private readonly clock: Clock,
    private readonly bootstrap: string,
  ) {
    agent.on('result', ({ id, partition = null, offset = -1, error = null }) => {
      const send = this.sent[id]?.send;
      const result = error ? 'failed' : offset < 0 ? 'unconfirmed' : 'acked';
      if (send) Object.assign(send, { result, partition, offset: offset < 0 ? null : offset, error });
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
