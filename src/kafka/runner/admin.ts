import type { TopicSettings, TopicSpec } from '@offset-zero/sim';
import { ascending, type PartitionSeen } from '../observation.ts';
import { type Agent, ClientError } from './agent.ts';
import { RunnerError } from './errors.ts';
import { javaSettings } from './java-settings.ts';

const TIMEOUT_MS = 30_000;
/** Outlasts the minute for which a broker holds a request that it has no controller to forward to. */
const PATIENCE_MS = 70_000;
const REQUEST_TIMED_OUT = 7;
const TOPIC_RESOURCE = 2;
const ELECTION_TYPES = { preferred: 0, unclean: 1 } as const;

interface Verdict {
  errorCode: number;
  errorMessage?: string | null;
}

interface Described {
  partitionIndex: number;
  leaderId: number;
  leaderEpoch: number;
  replicaNodes: number[];
  isrNodes: number[];
  eligibleLeaderReplicas: number[] | null;
}

interface Offsets {
  highWatermark: number;
  lastStableOffset: number;
  logStartOffset: number;
}

export interface PartitionState extends Omit<PartitionSeen, 'replicas'> {
  topic: string;
  index: number;
  assignment: number[];
}

const isUnreachable = (error: unknown): boolean =>
  error instanceof ClientError && /^(Connect|Socket|EOF)Exception$/.test(error.exception);

const entriesOf = (settings: Partial<TopicSettings>): { name: string; value: string }[] =>
  Object.entries(javaSettings(settings)).map(([name, value]) => ({ name, value }));

/** Admin requests, in Kafka's own message shapes. Those without a port go to the node that no fault touches. */
export class Admin {
  constructor(
    private readonly agent: Agent,
    private readonly hubPort: number,
  ) {}

  async createTopics(specs: TopicSpec[]): Promise<void> {
    const topics = specs.map(({ name, replicas, settings }) => ({
      name,
      numPartitions: -1,
      replicationFactor: -1,
      assignments: replicas.map((brokerIds, partitionIndex) => ({ partitionIndex, brokerIds })),
      configs: entriesOf(settings),
    }));
    await this.change('CreateTopics', 4, { topics }, 'topics');
  }

  async deleteTopic(name: string): Promise<void> {
    await this.change('DeleteTopics', 3, { topicNames: [name] }, 'responses');
  }

  async unfencedBrokers(): Promise<number[]> {
    const request = { topics: [], allowAutoTopicCreation: false };
    const { brokers } = await this.call<{ brokers: { nodeId: number }[] }>('Metadata', 4, request);
    return brokers.map(({ nodeId }) => nodeId);
  }

  async addPartitions(name: string, count: number, added: number[][]): Promise<void> {
    const topics = [{ name, count, assignments: added.map((brokerIds) => ({ brokerIds })) }];
    await this.call('CreatePartitions', 1, { topics, timeoutMs: TIMEOUT_MS, validateOnly: false });
  }

  async alter(resourceName: string, settings: Partial<TopicSettings>): Promise<void> {
    const configs = entriesOf(settings).map((entry) => ({ ...entry, configOperation: 0 }));
    const resources = [{ resourceType: TOPIC_RESOURCE, resourceName, configs }];
    await this.change('IncrementalAlterConfigs', 0, { resources }, 'responses', REQUEST_TIMED_OUT);
  }

  /** A refusal (not needed, nobody available) is an ordinary result, which shows in who leads afterwards. */
  async elect(topic: string, partition: number, election: keyof typeof ELECTION_TYPES): Promise<void> {
    const topicPartitions = [{ topic, partitions: [partition] }];
    await this.call('ElectLeaders', 1, {
      electionType: ELECTION_TYPES[election],
      topicPartitions,
      timeoutMs: TIMEOUT_MS,
    });
  }

  /** A refused cancel is an ordinary result too, which shows in the assignment. */
  async reassign(name: string, partitionIndex: number, replicas: number[] | null): Promise<void> {
    const topics = [{ name, partitions: [{ partitionIndex, replicas }] }];
    await this.call('AlterPartitionReassignments', 0, { topics, timeoutMs: TIMEOUT_MS });
  }

  async describe(names: string[]): Promise<PartitionState[]> {
    if (names.length === 0) return [];
    const request = { topics: names.map((name) => ({ name })), responsePartitionLimit: 2000, cursor: null };
    type Response = { topics: { name: string; partitions: Described[] }[] };
    const { topics } = await this.call<Response>('DescribeTopicPartitions', 0, request);
    return topics.flatMap(({ name, partitions }) =>
      partitions.map((partition) => ({
        topic: name,
        index: partition.partitionIndex,
        assignment: partition.replicaNodes,
        leader: partition.leaderId < 0 ? null : partition.leaderId,
        leaderEpoch: partition.leaderEpoch,
        isr: ascending(partition.isrNodes),
        elr: ascending(partition.eligibleLeaderReplicas ?? []),
      })),
    );
  }

  async committed(groupId: string, port?: number): Promise<Record<string, number>> {
    type Response = Verdict & {
      topics: { name: string; partitions: { partitionIndex: number; committedOffset: number }[] }[];
    };
    const { topics, errorCode } = await this.call<Response>('OffsetFetch', 5, { groupId, topics: null }, port);
    if (errorCode !== 0) throw new RunnerError(`Kafka refused OffsetFetch with error code ${errorCode}.`);
    return Object.fromEntries(
      topics.flatMap(({ name, partitions }) =>
        partitions.map((at) => [`${name}-${at.partitionIndex}`, at.committedOffset]),
      ),
    );
  }

  /** A consumer's fetch, which any replica answers and which changes nothing. Undefined if this one can't. */
  async offsetsOn(port: number, topic: string, partition: number, fetchOffset: number): Promise<Offsets | undefined> {
    const partitions = [{ partition, currentLeaderEpoch: -1, fetchOffset, logStartOffset: -1, partitionMaxBytes: 0 }];
    const limits = { maxWaitMs: 0, minBytes: 0, maxBytes: 0, isolationLevel: 0 };
    const noSession = { sessionId: 0, sessionEpoch: -1, forgottenTopicsData: [] };
    const request = { replicaId: -1, rackId: '', ...limits, ...noSession, topics: [{ topic, partitions }] };
    try {
      const { responses } = await this.call<{ responses: { partitions: (Verdict & Offsets)[] }[] }>(
        'Fetch',
        11,
        request,
        port,
      );
      const answer = responses[0]?.partitions[0];
      return answer?.errorCode === 0
        ? {
            highWatermark: answer.highWatermark,
            lastStableOffset: answer.lastStableOffset,
            logStartOffset: answer.logStartOffset,
          }
        : undefined;
    } catch (error) {
      if (isUnreachable(error)) return undefined;
      throw error;
    }
  }

  /** The epoch in which the controller at this port leads the quorum, if it does. */
  async ledEpoch(port: number): Promise<number | undefined> {
    const request = { topics: [{ topicName: '__cluster_metadata', partitions: [{ partitionIndex: 0 }] }] };
    type Response = { topics: { partitions: (Verdict & { leaderEpoch: number })[] }[] };
    try {
      const answer = (await this.call<Response>('DescribeQuorum', 0, request, port)).topics[0]?.partitions[0];
      return answer?.errorCode === 0 ? answer.leaderEpoch : undefined;
    } catch (error) {
      if (isUnreachable(error)) return undefined;
      throw error;
    }
  }

  private async change(api: string, version: number, body: object, listName: string, tolerated = 0): Promise<void> {
    const request = { ...body, timeoutMs: TIMEOUT_MS, validateOnly: false };
    const response = await this.call<Record<string, Verdict[]>>(api, version, request);
    const refusal = response[listName]?.find(({ errorCode }) => errorCode !== 0 && errorCode !== tolerated);
    if (refusal)
      throw new RunnerError(`Kafka refused ${api}: ${refusal.errorMessage ?? `error code ${refusal.errorCode}`}`);
  }

  private call<Response>(api: string, version: number, body: object, port: number = this.hubPort): Promise<Response> {
    return this.agent.ask<Response>('node', { api, version, body, port, timeoutMs: PATIENCE_MS });
  }
}
