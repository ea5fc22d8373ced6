import type { BrokerStatus } from '../nodes/broker/state.ts';
import type { VoterRole } from '../nodes/controller/quorum/state.ts';
import type { DownCause } from '../protocol/facts.ts';
import type { MetadataEntry } from '../protocol/quorum.ts';

export interface QuorumView {
  /** The running leader of the highest epoch. Cut off from its majority, it still leads until it notices. */
  active: number | null;
  /** The highest that a voter has. */
  epoch: number;
  majority: number;
  /** The commit point: entries before it are in force. */
  committedOffset: number;
  voters: VoterView[];
  /** For each broker, where its heartbeats go and how much of the log it acts on; nulls while it knows neither. */
  brokers: { id: number; controller: number | null; metadataOffset: number | null }[];
}

export interface VoterView {
  id: number;
  rack: string | null;
  /** One process with both roles. */
  isBroker: boolean;
  status: BrokerStatus;
  downCause: DownCause | null;
  isolated: boolean;
  /** Null while its process is not up. */
  role: VoterRole | null;
  epoch: number;
  leader: number | null;
  votedFor: number | null;
  logEndOffset: number;
  /** As far as it knows. A restart forgets it. */
  highWatermark: number;
  /** By offset. */
  entries: readonly MetadataEntry[];
}
