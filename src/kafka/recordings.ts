import { runExperiment } from '@offset-zero/sim';
import { blamingFile } from '../i18n/english/input-error.ts';
import { compare, type Row } from './compare.ts';
import { observeEngine } from './observation.ts';
import { type Recording, readRecording } from './recording-file.ts';
import type { Trial } from './trials.ts';
import { KAFKA_VERSION } from './version.ts';

/** The engine against the recordings, for the tests and the site. Nothing here needs Java. */

export type Status = 'agrees' | 'differs' | 'stale' | 'missing' | 'unrunnable';

export interface Check extends Trial {
  status: Status;
  /** The rest is null or empty unless the status is `agrees` or `differs`. */
  kafkaVersion: string | null;
  /** Wall time on real brokers, without the boot. */
  kafkaMs: number | null;
  engineMs: number | null;
  rows: Row[];
}

export const isFresh = (recording: Recording | null, { hash }: Trial): recording is Recording =>
  recording?.hash === hash && recording.kafka === KAFKA_VERSION;

export function checkTrial(trial: Trial, recording: Recording | null = readRecording(trial)): Check {
  const unchecked = { ...trial, kafkaVersion: null, kafkaMs: null, engineMs: null, rows: [] };
  if (trial.terms.unrunnable) return { ...unchecked, status: 'unrunnable' };
  if (recording === null) return { ...unchecked, status: 'missing' };
  if (!isFresh(recording, trial)) return { ...unchecked, status: 'stale' };
  const startMs = performance.now();
  const outcome = blamingFile(trial.file, () => runExperiment(trial.experiment));
  const engineMs = performance.now() - startMs;
  const rows = compare(trial.experiment, trial.terms, recording.observation, observeEngine(outcome));
  const status = rows.every(({ agrees }) => agrees) ? 'agrees' : 'differs';
  return { ...trial, status, kafkaVersion: recording.kafka, kafkaMs: recording.runMs, engineMs, rows };
}
