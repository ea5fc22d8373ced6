import type { BrokerSettings } from '../../../experiment/settings.ts';
import type { Address, Timer } from '../../../kernel/state.ts';
import type { Task } from '../../../kernel/task.ts';
import type { DownCause, PartitionId } from '../../../protocol/facts.ts';
import type { MessageOf, NodeMessage } from '../../../protocol/messages.ts';
import type { Image } from '../../../protocol/metadata.ts';
import type { MetadataEntry, Wish } from '../../../protocol/quorum.ts';
import type { Controller } from '../state.ts';

export type VoterRole = 'leader' | 'follower' | 'unattached' | 'prospective' | 'candidate' | 'resigned';

/** The Raft client of one process, with the controller above it while it leads. */
export interface Member {
  readonly id: number;
  readonly voters: readonly number[];
  /** Voters and observers. */
  readonly nodes: readonly number[];
  readonly config: BrokerSettings;
  readonly hasElr: boolean;

  /** These four are durable, and are flushed before anybody is told of them. */
  log: MetadataEntry[];
  epoch: number;
  leader: number | null;
  votedFor: number | null;
  wasWiped: boolean;

  status: 'running' | 'stopping' | 'down' | 'starting';
  downCause: DownCause | null;
  /** The `stop` or `start` in progress, in a node that is only a controller. */
  task: Task | null;
  role: VoterRole;
  /** Counts its changes of role. A timeout of an earlier one is void. */
  turn: number;
  /** Stands for random ids and draws. */
  lastId: number;
  /** When it last heard its leader, or each of its followers. */
  readonly heardAtMs: Map<number, number>;
  readonly beats: Map<number, Timer>;
  readonly watch: Timer;
  /** Of the fetch that it has outstanding. */
  fetchId: number | null;
  hasFetched: boolean;
  ballot: Ballot | null;
  leadership: Leadership | null;
  /** The committed part of the log, replayed. Its offset is the high watermark. */
  image: Image;
  /** Null in a node that is only a controller. */
  readonly channel: Channel | null;
}

export interface Ballot {
  round: number;
  granted: number[];
  /** Another round is on its way. */
  isRenewing: boolean;
}

export interface Leadership {
  readonly epochStartOffset: number;
  /** Each other voter's log end, from its fetches. */
  readonly reached: Map<number, number>;
  readonly parked: Map<Address, MessageOf<'quorum-fetch'>>;
  /** Null until the first entry of its epoch is committed. */
  controller: ActiveController | null;
  duties: Timer[];
  /** Answers that wait for the watermark to reach `offset`. */
  replies: { offset: number; to: Address; message: NodeMessage }[];
}

/** Its `log` has only the records that it has yet to hand to the quorum. */
export interface ActiveController extends Controller {
  readonly member: Member;
}

/** A broker's way to the active controller. It keeps what must be said again to the next one. */
export interface Channel {
  controller: number | null;
  controllerEpoch: number;
  incarnation: number;
  /** Null once the registration is committed. */
  registration: MessageOf<'register'> | null;
  /** Null once the shutdown is approved. */
  wish: Wish | null;
  readonly proposals: Map<PartitionId, MessageOf<'alter-isr'>>;
  readonly heartbeat: Timer;
}

export const isVoter = ({ id, voters }: Member): boolean => voters.includes(id);
export const majorityOf = ({ voters }: Member): number => Math.floor(voters.length / 2) + 1;
export const otherVoters = ({ id, voters }: Member): number[] => voters.filter((voter) => voter !== id);
export const lastEpochOf = ({ log }: Member): number => log.at(-1)?.epoch ?? 0;

/** The greatest value that a majority of the voters has reached. */
export function reachedByMajority(member: Member, own: number, others: ReadonlyMap<number, number>): number {
  const values = [own, ...otherVoters(member).map((id) => others.get(id) ?? 0)];
  return values.sort((a, b) => b - a)[majorityOf(member) - 1] as number;
}
