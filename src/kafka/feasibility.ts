import { type Experiment, nodeIdsOf, writeDuration } from '@offset-zero/sim';
import { sendSteps } from './steps.ts';

const MOST = { durationMs: 600_000, brokers: 12, records: 50_000, bytes: 200_000_000 } as const;

/** Why real brokers on one machine should not be given this experiment, if so. `durationMs` is the engine's. */
export function obstacleTo(experiment: Experiment, durationMs: number): string | undefined {
  const sends = sendSteps(experiment);
  const records = sends.reduce((sum, { count = 1 }) => sum + count, 0);
  const bytes = sends.reduce((sum, { count = 1, size = 0 }) => sum + count * size, 0);
  const over = (found: string | number, most: string | number): string =>
    `${found}, and the limit on real Kafka is ${most}`;
  if (durationMs > MOST.durationMs) {
    return over(`it lasts ${writeDuration(Math.round(durationMs / 60_000) * 60_000)}`, writeDuration(MOST.durationMs));
  }
  const nodes = nodeIdsOf(experiment).length;
  if (nodes > MOST.brokers)
    return over(`it has ${nodes} ${experiment.controllers ? 'brokers and controllers' : 'brokers'}`, MOST.brokers);
  if (records > MOST.records) return over(`it sends ${records} records`, MOST.records);
  return bytes > MOST.bytes ? over(`it sends ${bytes} bytes`, MOST.bytes) : undefined;
}
