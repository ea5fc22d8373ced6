import { readExperiment, runExperiment } from '@offset-zero/sim';

const TRIAL = {
  format: 1,
  brokers: 3,
  topics: { check: { replicas: [[1, 2, 3]] } },
  producers: { app: {} },
  steps: [{ send: { by: 'app', to: 'check', value: 'hello', flush: true } }],
};

export function isRecordAcknowledged(): boolean {
  return runExperiment(readExperiment(TRIAL)).sends[0]?.result === 'acked';
}
