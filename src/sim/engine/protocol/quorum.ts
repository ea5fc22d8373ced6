import type { AdminType, Step } from '../experiment/types.ts';
import type { Address } from '../kernel/state.ts';
import type { Image, MetadataRecord } from './metadata.ts';

/** What is said and known only in a cluster whose controllers can fail. */

const FIRST_MEMBER = -(2 ** 29);
/** Of the Raft client in a node's process: a voter in a controller, and an observer in a node that is only a broker. */
export const memberOn = (node: number): Address => FIRST_MEMBER - node;
export const nodeOf = (member: Address): number => FIRST_MEMBER - member;
export const isMember = (address: Address): boolean => address <= FIRST_MEMBER;

export interface MetadataEntry {
  readonly epoch: number;
  /** Null for the entry with which a leader opens its epoch. */
  readonly record: MetadataRecord | null;
}

export type AdminStep<Type extends AdminType = AdminType> = Extract<Step, { type: Type }>;

/** What a broker asks for with each heartbeat. */
export type Wish = 'stay-fenced' | 'serve' | 'shut-down';

export interface BetweenMembers {
  /** Stands for the requests that a member without a leader repeats. A leader answers it, and a stalled pre-vote resumes. */
  'find-leader': object;
  /** Stands for the refusal of a fetch, which names the fetcher itself as the leader. */
  'named-leader': { epoch: number };
  'begin-epoch': { epoch: number };
  'end-epoch': { epoch: number; successors: readonly number[] };
  vote: { epoch: number; round: number; isPreVote: boolean; lastEpoch: number; endOffset: number };
  'vote-response': { epoch: number; round: number; leader: number | null; isGranted: boolean };
  /** Without a watermark it is answered at once. Otherwise it waits for news. */
  'quorum-fetch': { id: number; epoch: number; offset: number; lastEpoch: number; highWatermark: number | null };
  'quorum-fetch-response': {
    id: number;
    entries: readonly MetadataEntry[];
    highWatermark: number;
    /** Where the leader's log has the end of this epoch, if the fetcher's log has parted from it. */
    diverged: { epoch: number; endOffset: number } | null;
  };
  /** Stands for a fetch that finds nothing new, and for its answer. */
  'quorum-beat': { epoch: number };
  'session-heartbeat': { incarnation: number; wish: Wish };
  'admin-request': { id: number; step: AdminStep };
}

/** To the node that stands for whichever broker a client asks. */
export interface ToBootstrap {
  'controller-ready': object;
  /** `epoch` is that of its last entry. */
  'image-committed': { image: Image; epoch: number };
  'image-heard': { image: Image };
  'admin-response': { id: number };
}
