import { join, relative } from 'node:path';
import { runExperiment } from '@offset-zero/sim';
import { describe, expect, test } from 'vitest';
import { checkText, trialLabel } from '../../src/cli/verify-text.ts';
import { FAULTS } from '../../src/kafka/random/draft.ts';
import { RECORDINGS_FOLDER, recordingPath } from '../../src/kafka/recording-file.ts';
import { checkTrial } from '../../src/kafka/recordings.ts';
import { everyExperimentFile, filesUnder, loadTrials, ROOT, TERMS_FOLDER } from '../../src/kafka/trials.ts';

const trials = everyExperimentFile().flatMap(loadTrials);
const runnable = trials.filter(({ terms }) => !terms.unrunnable);

describe('the engine does what real Kafka did', () => {
  test.each(runnable.map((trial) => [trialLabel(trial), trial] as const))('%s', (_, trial) => {
    const check = checkTrial(trial);
    const remedy = `To record it: npm run cli -- verify --record ${relative(ROOT, trial.file)}`;
    expect(check.status, `${checkText(check, false)}\n${check.status === 'differs' ? '' : remedy}\n`).toBe('agrees');
    expect(check.rows.length).toBeGreaterThan(0);
  });
});

test('every recording belongs to an experiment', () => {
  const owned = new Set(runnable.map(recordingPath));
  expect(filesUnder(RECORDINGS_FOLDER, /\.json$/).filter((file) => !owned.has(file))).toEqual([]);
});

test('every terms file belongs to an experiment', () => {
  const owned = new Set(trials.map(({ name }) => join(TERMS_FOLDER, `${name}.yaml`)));
  expect(filesUnder(TERMS_FOLDER, /\.ya?ml$/).filter((file) => !owned.has(file))).toEqual([]);
});

test.each(['lesson', 'case', 'random'])('at most one %s run in ten is set aside', (source) => {
  const own = trials.filter((trial) => trial.source === source);
  expect(own.filter(({ terms }) => terms.unrunnable).length).toBeLessThanOrEqual(own.length / 10);
});

test('seeds 1 to 25 are kept, and those that run use every kind of fault', () => {
  const first = Array.from({ length: 25 }, (_, index) => `random/seed-${String(index + 1).padStart(2, '0')}`);
  expect(trials.map(({ name }) => name)).toEqual(expect.arrayContaining(first));
  const used = runnable.filter(({ name }) => first.includes(name!)).flatMap(({ experiment }) => experiment.steps);
  expect(used.map(({ type }) => type)).toEqual(expect.arrayContaining([...FAULTS, 'start', 'heal', 'elect', 'alter']));
});

test('seeds 4000 to 4024 are kept, and reach groups, transactions, the quorum and reassignments', () => {
  const mixtures = runnable.filter(({ name }) => /^random\/seed-40([01]\d|2[0-4])$/.test(name!));
  expect(mixtures).toHaveLength(25);
  const reached = new Set(
    mixtures.flatMap(({ experiment }) => runExperiment(experiment).facts.map(({ type }) => type)),
  );
  expect([...reached]).toEqual(
    expect.arrayContaining([
      'poll-overdue',
      'consumer-crashed',
      'coordinator-loaded',
      'marker-written',
      'controller-elected',
      'reassignment-completed',
      'reassignment-cancelled',
    ]),
  );
});
