import type { BrokerSettings } from '../../experiment/settings.ts';
import type { Address } from '../../kernel/state.ts';
import type { Context } from '../../protocol/context.ts';
import type { PartitionId } from '../../protocol/facts.ts';
import type { Image, MetadataRecord, PartitionState, Registration, TopicState } from '../../protocol/metadata.ts';

export interface Controller {
  readonly config: BrokerSettings;
  readonly hasElr: boolean;
  /** Durable. All else is rebuilt from it. */
  readonly log: MetadataRecord[];
  readonly partitions: Map<PartitionId, PartitionState>;
  readonly topics: Map<string, TopicState>;
  readonly brokers: Map<number, Registration>;
  /** Each broker's last heartbeat. */
  readonly heardAtMs: Map<number, number>;
  /** Hands on the records that it has written since it last did. */
  publish(ctx: Context, controller: this): void;
}

export interface Directory {
  image: Image;
  /** Clients that wait for the next image. */
  readonly watchers: Address[];
}

/** It stands outside the faults, so its records are committed as they are written and clients may as well ask it. */
export interface LoneController extends Controller, Directory {}
