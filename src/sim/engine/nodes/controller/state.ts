import type { BrokerSettings } from '../../experiment/settings.ts';
import type { Address } from '../../kernel/state.ts';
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
  /** The last one published. */
  image: Image;
  /** Each broker's last heartbeat. */
  readonly heardAtMs: Map<number, number>;
  /** Clients that wait for the next image. */
  readonly watchers: Address[];
}
