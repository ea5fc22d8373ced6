import type { ProducerSettings } from '../../engine/experiment/settings.ts';
import { Listing } from './listing.ts';
import type { Entry } from './properties.ts';
import { Report } from './report.ts';
import type { ClientKind, InputKind, KafkaVersion, Place, RecognisedInput } from './types.ts';

/** The settings of one broker or controller, or of several that are alike, under Kafka's own names. */
export interface NodeSettings {
  /**
   * `file`: all that it starts with, so what is left out has Kafka's default. `identity`: only its id and rack.
   * `dynamic`: what was set on the running broker. `effective`: all that the running broker has. `cluster`: the
   * dynamic defaults of every broker.
   */
  origin: 'file' | 'identity' | 'dynamic' | 'effective' | 'cluster';
  place: Place;
  entries: Entry[];
  /** Given by a manifest, which says how many nodes there are. A file by itself doesn't. */
  count?: number | undefined;
  /** Kafka's version, as far as an image's tag or a manifest tells: `[3, 9]`. */
  version?: KafkaVersion | undefined;
}

export interface ProducerFile {
  /** What the producer is called if there are several. */
  name: string;
  place: Place;
  client: ClientKind;
  /** Where this client differs from the Java client. */
  defaults?: Partial<ProducerSettings>;
  /** Under the Java client's names, with the strongest last. */
  entries: Entry[];
}

/** A topic that a manifest, a command or an application asks for. What it leaves out is the brokers' to decide. */
export interface DeclaredTopic {
  name: string;
  place: Place;
  partitions?: Entry | undefined;
  factor?: Entry | undefined;
  entries: Entry[];
  /** Whether an operator keeps the topic so. Otherwise it is only created so, and a listing knows better. */
  isEnforced?: boolean;
}

/** What the readers of all formats have found, before it is worked out as one cluster. */
export class Evidence {
  readonly report = new Report();
  readonly listing = new Listing(this.report);
  readonly nodes: NodeSettings[] = [];
  readonly producers: ProducerFile[] = [];
  readonly topics: DeclaredTopic[] = [];
  /** Topics that an application writes to and leaves to the brokers' defaults. */
  readonly impliedTopics: DeclaredTopic[] = [];
  /** Connect's workers, and the connectors that override their producers' settings. */
  readonly workers: ProducerFile[] = [];
  readonly connectors: ProducerFile[] = [];
  /** What `kafka-features.sh` says of eligible leader replicas. */
  readonly elrLevels: (Place & { isOn: boolean })[] = [];
  readonly #inputs = new Map<string, RecognisedInput>();
  readonly #files = new Set<string>();

  get inputs(): RecognisedInput[] {
    return [...this.listing.inputs, ...this.#inputs.values()];
  }

  addNode(node: NodeSettings): void {
    this.nodes.push(node);
    this.#addInput('broker', node.place);
  }

  addProducer(producer: ProducerFile): void {
    this.producers.push(producer);
    this.#addInput('producer', producer.place);
  }

  addTopic(topic: DeclaredTopic): void {
    this.topics.push(topic);
    this.#addInput('listing', topic.place);
  }

  /** The file has its part, even if that is only to fill in another's variables. */
  recognise({ file }: Place): void {
    this.#files.add(file);
  }

  isRecognised(file: string): boolean {
    return this.#files.has(file) || this.listing.inputs.some((input) => input.file === file);
  }

  #addInput(kind: InputKind, { file, line }: Place): void {
    this.#files.add(file);
    this.#inputs.set(`${kind} ${line} ${file}`, { kind, file, line });
  }
}

export type ClientFile = Pick<ProducerFile, 'name' | 'place' | 'entries'>;
