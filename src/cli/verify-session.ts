import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { nodeIdsOf, runExperiment, stepData } from '@offset-zero/sim';
import { blamingFile, InputError } from '../i18n/english/input-error.ts';
import { obstacleTo } from '../kafka/feasibility.ts';
import { type Recording, readRecording, recordingPath, writeRecording } from '../kafka/recording-file.ts';
import { type Check, checkTrial, isFresh } from '../kafka/recordings.ts';
import { RunnerError } from '../kafka/runner/errors.ts';
import { prepareKafka } from '../kafka/runner/prepare.ts';
import { runOnKafka } from '../kafka/runner/run.ts';
import { Spares } from '../kafka/runner/spares.ts';
import { SOURCES, type Trial } from '../kafka/trials.ts';
import type { Turnstile } from '../kafka/turnstile.ts';
import { KAFKA_VERSION } from '../kafka/version.ts';
import { trialLabel } from './verify-text.ts';

export interface Turns {
  cluster: Turnstile;
  boot: Turnstile;
}

export interface SessionOptions {
  record: boolean;
  force: boolean;
  logFolder: string | undefined;
  turns: Turns;
}

const progress = (news: string): void => console.error(news);

/** Runs on real Kafka the trials that need it. Resolves to the checks of those that got to their end. */
export async function verifyTrials(
  trials: Trial[],
  options: SessionOptions,
  onCheck: (check: Check) => void,
): Promise<Check[]> {
  const { record, force, logFolder, turns } = options;
  // Variants often come to the same experiment, and one run then serves them all.
  const runs = new Map<string, Promise<Recording>>();
  for (const trial of record && !force ? trials : []) {
    const recording = readRecording(trial);
    if (isFresh(recording, trial)) runs.set(trial.hash, Promise.resolve(recording));
  }
  const due = trials.filter(({ terms, hash }) => !terms.unrunnable && !runs.has(hash));
  refuseWhatCannotRun(due, record);
  const installation = due.length > 0 ? await prepareKafka(progress) : undefined;
  const spares = new Spares();
  for (const trial of due) {
    if (!installation || runs.has(trial.hash)) continue;
    const label = trialLabel(trial);
    const run = async (): Promise<Recording> => {
      const ownLogs = logFolder && join(logFolder, label.replace(/[^\w@-]+/g, '_'));
      if (ownLogs) mkdirSync(ownLogs, { recursive: true });
      progress(`${label}: starting a cluster of ${nodeIdsOf(trial.experiment).length} and one extra node`);
      const { observation, bootMs, runMs } = await runOnKafka(
        trial.experiment,
        { ...installation, logFolder: ownLogs, spares: ownLogs ? undefined : spares },
        {
          bootTurn: turns.boot,
          onStep(step, atMs) {
            if (due.length === 1 || ownLogs)
              progress(`${label} ${(atMs / 1000).toFixed(1).padStart(6)} s  ${JSON.stringify(stepData(step))}`);
          },
        },
      );
      return { kafka: KAFKA_VERSION, hash: trial.hash, bootMs, runMs, observation };
    };
    runs.set(trial.hash, turns.cluster(run));
  }
  const checks = trials.map(async (trial): Promise<Check[]> => {
    try {
      const recording = trial.terms.unrunnable ? undefined : await runs.get(trial.hash);
      const path = recordingPath(trial);
      if (record && recording && path && (force || !isFresh(readRecording(trial), trial))) {
        writeRecording(path, recording);
      }
      const check = checkTrial(trial, recording ?? null);
      onCheck(check);
      return [check];
    } catch (error) {
      if (!(error instanceof RunnerError)) throw error;
      console.error(`${trialLabel(trial)}: did not run. ${error.message}`);
      return [];
    }
  });
  return (await Promise.all(checks).finally(() => spares.close())).flat();
}

function refuseWhatCannotRun(trials: Trial[], record: boolean): void {
  const folders = Object.values(SOURCES).map(({ folder }) => folder);
  const problems = trials.flatMap((trial) => {
    const { file, name, experiment } = trial;
    if (record && name === null) return `${file}: only the experiments in ${folders.join(', ')} are recorded`;
    const other = experiment.producers.find(({ settings }) => (settings.partitioner ?? 'java') !== 'java');
    if (other) {
      const setting = `producers.${other.name}.partitioner is ${other.settings.partitioner}`;
      return `${trialLabel(trial)}: ${setting}, and only the Java client runs here; name each send's partition instead`;
    }
    const obstacle = obstacleTo(experiment, blamingFile(file, () => runExperiment(experiment)).atMs);
    const remedy =
      name === null ? 'make it smaller' : `scale it in test/kafka/terms/${name}.yaml (see docs/real-kafka.md)`;
    return obstacle ? `${trialLabel(trial)}: ${obstacle}; ${remedy}` : [];
  });
  if (problems.length > 0) throw new InputError([...new Set(problems)].join('\n'));
}
