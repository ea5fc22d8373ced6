import type { Step } from '../experiment/types.ts';
import type { NodeContext } from '../kernel/context.ts';
import type { Address } from '../kernel/state.ts';
import type { Task } from '../kernel/task.ts';
import type { ProducerEpoch, RecordData } from '../log/record-format.ts';
import type { Batch } from '../log/state.ts';
import type { Attempts } from './attempts.ts';
import type { FactBody, LossReason, PartitionId, RecordId } from './facts.ts';
import type { MessageOf, MessageType, NodeMessage } from './messages.ts';
import type { Image } from './metadata.ts';

/** What a node makes known beside its facts: bookkeeping that is no part of the story. */
export type Note =
  | { type: 'record-created'; data: RecordData; producer: string; partition: PartitionId; stepIndex: number }
  | { type: 'attempts-changed'; records: readonly RecordId[]; attempts: Attempts }
  /** A broker has dealt with a batch sent under `acks=0`, which nobody will send again. */
  | {
      type: 'batch-delivered';
      broker: number;
      partition: PartitionId;
      records: readonly RecordId[];
      wasAppended: boolean;
    }
  | { type: 'sent-in-transaction'; records: readonly RecordId[]; of: ProducerEpoch }
  | { type: 'batches-committed'; batches: readonly Batch[] }
  /** The partition has a new leader's log, or has lost a replica or some of one's disk. */
  | { type: 'log-replaced'; partition: PartitionId; reason: LossReason }
  /** Committed, and heard of outside the quorum. `epoch` is that of its last entry. */
  | { type: 'metadata-known'; image: Image; epoch: number }
  | { type: 'position-moved'; group: string; partition: PartitionId; offset: number };

export type Context = NodeContext<NodeMessage, FactBody, Note>;

/** A step, handed to the node that performs it. Whatever makes it last takes hold of `task`. */
export type Command<Type extends Step['type']> = Step & { type: Type; task: Task; stepIndex: number };

/** From the operating system: a fault has been healed, and the connections to `peer` are new. */
export interface ConnectionReset {
  type: 'connection-reset';
  peer: Address;
}

/** A role's table. It doesn't compile until it has every message and step that the role can get. */
export type Handlers<Node, Inbox, Steps extends Step['type'] = never> = {
  [Type in keyof Inbox & MessageType]: (context: Context, node: Node, message: MessageOf<Type>) => void;
} & { [Type in Steps]: (context: Context, node: Node, command: Command<Type>) => void };
