import { ExperimentError, type Problem } from '../../engine/experiment/problem.ts';
import type { Experiment } from '../../engine/experiment/types.ts';
import { experimentData } from '../experiment/file-data.ts';
import { readExperiment } from '../experiment/read.ts';
import { isMapping } from '../experiment/reader.ts';
import { PackingError, pack, unpack } from './packed.ts';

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
  /** The runs were cut from a larger cluster, which the link doesn't hold. */
  isPart?: true;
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

/** What a fragment holds, and the version of its data: `NAME=VERSION.DATA`. */
export interface FragmentKind {
  name: string;
  version: number;
}

const RUN: FragmentKind = { name: 'run', version: LINK_VERSION };

/**
 * The fragment of a link, without its `#`: `run=VERSION.DATA`. Claims are left out, as they speak of the author's run.
 * Throws a `LinkError` past a limit.
 */
export function encodeLink({ experiment, atMs, branches = [], letters, isApart, isPart }: SharedRun): string {
  const runs = [experiment, ...branches].map((run) => experimentData({ ...run, expect: [] }));
  const moment = Number.isFinite(atMs) ? Math.floor(atMs as number) : undefined;
  if (runs.length > LINK_LIMITS.branches) refuse('too-large');
  return packFragment(RUN, { runs, atMs: moment, letters, isApart, isPart });
}

/** Reads a fragment, with or without its `#`. Null if it is not a run's at all; a `LinkError` if it can't be read. */
export function decodeLink(fragment: string): SharedRun | null {
  const data = unpackFragment(RUN, fragment);
  return data === undefined ? null : readRun(data);
}

/** Throws a `LinkError` past a limit. */
export function packFragment({ name, version }: FragmentKind, data: unknown): string {
  const fragment = `${name}=${version}.${orRefused(() => pack(data, LINK_LIMITS.unpackedBytes))}`;
  return fragment.length > LINK_LIMITS.characters ? refuse('too-large') : fragment;
}

/** Undefined for a fragment of another kind. Throws a `LinkError`. */
export function unpackFragment({ name, version: known }: FragmentKind, fragment: string): unknown {
  if (!new RegExp(`^#?${name}(=|%3D|$)`, 'i').test(fragment)) return undefined;
  // Mail wraps long lines, and chats take in the punctuation that follows a link.
  const text = fragment
    .slice(0, 2 * LINK_LIMITS.characters)
    .replace(/%([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)))
    .replace(/\s/g, '');
  const [, version, data] = new RegExp(`^#?${name}=(\\d{1,9})\\.([\\w-]*)`).exec(text) ?? [];
  if (Number(version) > known) throw new LinkError({ code: 'newer-version', version: Number(version) });
  if (Number(version) !== known || data === undefined) return refuse('damaged');
  if (data.length > LINK_LIMITS.characters) return refuse('too-large');
  return orRefused(() => unpack(data, LINK_LIMITS.unpackedBytes));
}

function refuse(code: 'damaged' | 'too-large'): never {
  throw new LinkError({ code });
}

function orRefused<Result>(packing: () => Result): Result {
  try {
    return packing();
  } catch (error) {
    if (error instanceof PackingError) refuse(error.code);
    throw error;
  }
}

function readRun(data: unknown): SharedRun {
  if (!isMapping(data) || !Array.isArray(data.runs)) return refuse('damaged');
  if (data.runs.length > LINK_LIMITS.branches) return refuse('too-large');
  const [experiment, ...branches] = data.runs.map(readLinkedExperiment);
  if (!experiment) return refuse('damaged');
  const run: SharedRun = { experiment };
  if (Number.isFinite(data.atMs)) run.atMs = data.atMs as number;
  if (branches.length > 0) run.branches = branches;
  if (typeof data.letters === 'string' && /^[A-H]{1,8}$/.test(data.letters)) run.letters = data.letters;
  if (data.isApart === true) run.isApart = true;
  if (data.isPart === true) run.isPart = true;
  return run;
}

/** Throws a `LinkError`. */
export function readLinkedExperiment(data: unknown): Experiment {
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
