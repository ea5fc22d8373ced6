import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError } from '../i18n/english/input-error.ts';
import type { Observation } from './observation.ts';
import { ROOT, type Trial } from './trials.ts';

const RECORDING_FORMAT = 1;
export const RECORDINGS_FOLDER = join(ROOT, 'test/recordings');

/** What real Kafka did in one trial. */
export interface Recording {
  kafka: string;
  /** Of the experiment that ran. */
  hash: string;
  bootMs: number;
  /** Wall time from the first step to the end. */
  runMs: number;
  observation: Observation;
}

/** Replicas and marks mostly repeat each other, so each distinct list is stored once, on a line of `parts`. */
const SHARED_FIELDS = new Set(['records', 'read', 'sends']);
const SEND_FIELDS = ['producer', 'topic', 'key', 'value', 'result', 'partition', 'offset', 'error'];

type Fields = Record<string, unknown>;

export function recordingPath({ name, variant }: Pick<Trial, 'name' | 'variant'>): string | null {
  return name === null ? null : join(RECORDINGS_FOLDER, `${name}${variant === null ? '' : `@${variant}`}.json`);
}

export function recordingText({ observation, ...head }: Recording): string {
  const parts = new Map<string, number>();
  const packed = (moment: unknown): string =>
    JSON.stringify(moment, (field, value: unknown) => {
      if (!SHARED_FIELDS.has(field) || !Array.isArray(value)) return value;
      const text = JSON.stringify(
        field === 'sends' ? value.map((send: Fields) => SEND_FIELDS.map((name) => send[name])) : value,
      );
      if (!parts.has(text)) parts.set(text, parts.size);
      return { $part: parts.get(text) };
    });
  const marks = Object.entries(observation.marks).map(
    ([name, moment]) => `\n${JSON.stringify(name)}:${packed(moment)}`,
  );
  const end = packed(observation.end);
  const opening = JSON.stringify({ format: RECORDING_FORMAT, ...head }).slice(0, -1);
  return `${opening},\n"marks":{${marks.join(',')}},\n"end":${end},\n"parts":[\n${[...parts.keys()].join(',\n')}\n]}\n`;
}

export function parseRecording(text: string): Recording {
  const { format, parts } = JSON.parse(text) as { format: unknown; parts: unknown[][][] };
  if (format !== RECORDING_FORMAT)
    throw new Error(`its format is ${format}, and this version reads ${RECORDING_FORMAT}`);
  const unpack = (field: string, value: { $part?: number } | null): unknown => {
    const part = parts[value?.$part ?? -1];
    if (!part || field !== 'sends') return part ?? value;
    return part.map((send) => Object.fromEntries(SEND_FIELDS.map((name, index) => [name, send[index]])));
  };
  const { kafka, hash, bootMs, runMs, marks, end } = JSON.parse(text, unpack) as Recording & Observation;
  return { kafka, hash, bootMs, runMs, observation: { marks, end } };
}

export function readRecording(trial: Trial): Recording | null {
  const path = recordingPath(trial);
  if (path === null || !existsSync(path)) return null;
  try {
    return parseRecording(readFileSync(path, 'utf8'));
  } catch (error) {
    throw new InputError(`${path}: not a readable recording (${(error as Error).message}); delete it and record again`);
  }
}

export function writeRecording(path: string, recording: Recording): void {
  mkdirSync(dirname(path), { recursive: true });
  const draft = `${path}.${process.pid}.draft`;
  writeFileSync(draft, recordingText(recording));
  renameSync(draft, path);
}
