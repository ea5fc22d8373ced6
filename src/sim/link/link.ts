import { deflateSync, Inflate } from 'fflate';
import { experimentData } from '../experiment/file-data.ts';
import { ExperimentError, type Problem } from '../experiment/problem.ts';
import { readExperiment } from '../experiment/read.ts';
import { isMapping } from '../experiment/reader.ts';
import type { Experiment } from '../experiment/types.ts';
import { crc32c } from '../log/crc32c.ts';

export const LINK_VERSION = 1;

export const LINK_LIMITS = { characters: 60_000, unpackedBytes: 1_000_000, branches: 8 } as const;

/** All that a link holds. Each experiment has its settings and its actions in it. */
export interface SharedRun {
  experiment: Experiment;
  /** The moment shown. Absent for the start. */
  atMs?: number;
  /** Other runs beside it. The first is the one to compare with. */
  branches?: Experiment[];
  /** What the runs are called, the experiment first: one capital letter each. */
  letters?: string;
  /** There are branches, but none is being compared. */
  isApart?: true;
}

export type LinkProblem =
  | { code: 'damaged' | 'too-large' }
  | { code: 'newer-version'; version: number }
  | { code: 'invalid-experiment'; problems: Problem[] };

export class LinkError extends Error {
  readonly problem: LinkProblem;

  constructor(problem: LinkProblem) {
    super(problem.code);
    this.name = 'LinkError';
    this.problem = problem;
  }
}

const PREFIX = 'run=';
const CHECKSUM_BYTES = 4;
/** Deflate expands about a thousandfold at most, so a bomb is stopped within a megabyte of the limit. */
const INFLATED_AT_ONCE = 1024;

/**
 * The fragment of a link, without its `#`: `run=VERSION.DATA`. DATA is base64url of a CRC-32C and the deflated JSON
 * that it covers. Claims are left out, as they speak of the author's run. Throws a `LinkError` past a limit.
 */
export function encodeLink({ experiment, atMs, branches = [], letters, isApart }: SharedRun): string {
  const runs = [experiment, ...branches].map((run) => experimentData({ ...run, expect: [] }));
  const moment = Number.isFinite(atMs) ? Math.floor(atMs as number) : undefined;
  const json = new TextEncoder().encode(JSON.stringify({ runs, atMs: moment, letters, isApart }));
  if (json.length > LINK_LIMITS.unpackedBytes || runs.length > LINK_LIMITS.branches) refuse('too-large');
  const packed = deflateSync(json, { level: 9 });
  const checksum = new DataView(new ArrayBuffer(CHECKSUM_BYTES));
  checksum.setUint32(0, crc32c(packed));
  const fragment = `${PREFIX}${LINK_VERSION}.${toBase64Url([...new Uint8Array(checksum.buffer), ...packed])}`;
  return fragment.length > LINK_LIMITS.characters ? refuse('too-large') : fragment;
}

/** Reads a fragment, with or without its `#`. Null if it is not a run's at all; a `LinkError` if it can't be read. */
export function decodeLink(fragment: string): SharedRun | null {
  if (!/^#?run(=|%3D|$)/i.test(fragment)) return null;
  // Mail wraps long lines, and chats take in the punctuation that follows a link.
  const text = fragment
    .slice(0, 2 * LINK_LIMITS.characters)
    .replace(/%([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)))
    .replace(/\s/g, '');
  const [, version, data] = /^#?run=(\d{1,9})\.([\w-]*)/.exec(text) ?? [];
  if (Number(version) > LINK_VERSION) throw new LinkError({ code: 'newer-version', version: Number(version) });
  if (Number(version) !== LINK_VERSION || data === undefined) return refuse('damaged');
  if (data.length > LINK_LIMITS.characters) return refuse('too-large');
  return readRun(unpack(data));
}

function refuse(code: 'damaged' | 'too-large'): never {
  throw new LinkError({ code });
}

function toBase64Url(bytes: number[]): string {
  const base64 = btoa(bytes.map((byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function unpack(data: string): unknown {
  try {
    const bytes = Uint8Array.from(atob(data.replaceAll('-', '+').replaceAll('_', '/')), (byte) => byte.charCodeAt(0));
    const packed = bytes.subarray(CHECKSUM_BYTES);
    if (new DataView(bytes.buffer).getUint32(0) !== crc32c(packed)) refuse('damaged');
    return JSON.parse(inflateText(packed));
  } catch (error) {
    if (error instanceof LinkError) throw error;
    return refuse('damaged');
  }
}

function inflateText(packed: Uint8Array): string {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  let text = '';
  let size = 0;
  const stream = new Inflate((chunk, isLast) => {
    size += chunk.length;
    if (size > LINK_LIMITS.unpackedBytes) refuse('too-large');
    text += decoder.decode(chunk, { stream: !isLast });
  });
  for (let start = 0; start < packed.length; start += INFLATED_AT_ONCE) {
    stream.push(packed.subarray(start, start + INFLATED_AT_ONCE), start + INFLATED_AT_ONCE >= packed.length);
  }
  return text;
}

function readRun(data: unknown): SharedRun {
  if (!isMapping(data) || !Array.isArray(data.runs)) return refuse('damaged');
  if (data.runs.length > LINK_LIMITS.branches) return refuse('too-large');
  const [experiment, ...branches] = data.runs.map(readOne);
  if (!experiment) return refuse('damaged');
  const run: SharedRun = { experiment };
  if (Number.isFinite(data.atMs)) run.atMs = data.atMs as number;
  if (branches.length > 0) run.branches = branches;
  if (typeof data.letters === 'string' && /^[A-H]{1,8}$/.test(data.letters)) run.letters = data.letters;
  if (data.isApart === true) run.isApart = true;
  return run;
}

function readOne(data: unknown): Experiment {
  // No link is written with params, and they could multiply its size after it has been measured.
  if (!isMapping(data) || 'params' in data) return refuse('damaged');
  try {
    return readExperiment(data);
  } catch (error) {
    if (error instanceof ExperimentError) throw new LinkError({ code: 'invalid-experiment', problems: error.problems });
    // Data nested too deeply for the stack.
    if (error instanceof RangeError) return refuse('damaged');
    throw error;
  }
}
