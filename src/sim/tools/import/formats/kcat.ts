import type { Listing } from '../listing.ts';
import { placeOf, type Report } from '../report.ts';
import { at, itemsOf, type Tree, textAt } from '../tree.ts';
import type { Place } from '../types.ts';

const HEADING = /^\s*(?:Metadata for .*\(from broker |\d+ (?:brokers|topics):\s*$)/;
const BROKER = /^\s*broker (\d{1,10}) at \S/;
const TOPIC = /^\s*topic "([^"]*)" with (\d+) partitions?:/;
const PARTITION = /^\s*partition (\d+), leader (-?\d+), replicas: ?([\d,]*?),? isrs: ?((?:\d+(?:,\d+)*)?)/;

/** Reads `kcat -L` line by line. It shows where the copies are, and nothing of a topic's settings. */
export class KcatListing {
  readonly #listing: Listing;
  #topic: string | undefined;
  /** Where each heading stands, and how many of the topics that it counts have not followed. */
  readonly #headings: { place: Place; unseen: number }[] = [];

  constructor(listing: Listing) {
    this.#listing = listing;
  }

  /** Whether the line is kcat's. */
  read(line: string, place: Place): boolean {
    const [, broker] = BROKER.exec(line) ?? [];
    if (broker) this.#listing.brokers.add(Number(broker));
    const [, promised] = /^\s*(\d+) topics:\s*$/.exec(line) ?? [];
    if (promised) this.#headings.push({ place, unseen: Number(promised) });
    const [, topic, count = ''] = TOPIC.exec(line) ?? [];
    if (topic !== undefined) {
      this.#topic = topic;
      const heading = this.#headings.at(-1);
      if (heading) heading.unseen--;
      this.#listing.readRecord({ Topic: topic, PartitionCount: count }, place);
    }
    const isRow = this.#topic !== undefined && /^\s*partition \d+,/.test(line);
    if (isRow) {
      const [, Partition = '', Leader = '', Replicas = '', Isr = ''] = PARTITION.exec(line) ?? [];
      this.#listing.readRecord({ Topic: this.#topic, Partition, Leader, Replicas, Isr, Elr: '' }, place);
    }
    return isRow || broker !== undefined || topic !== undefined || HEADING.test(line);
  }

  /** Call it at the end of the source. A topic that was cut off may be the one with a single copy. */
  finish(report: Report): void {
    for (const { place, unseen } of this.#headings) {
      if (unseen > 0) report.note({ code: 'topics-missing', count: unseen, ...place });
    }
  }
}

export function isKcatJson(tree: Tree): boolean {
  return at(tree, 'originating_broker') !== undefined;
}

/** `kcat -L -J`. */
export function readKcatJson(tree: Tree, listing: Listing): void {
  const ids = (list: Tree | undefined): string[] => itemsOf(list).map((item) => textAt(item, 'id') ?? '');
  for (const id of ids(at(tree, 'brokers'))) if (/^\d{1,10}$/.test(id)) listing.brokers.add(Number(id));
  for (const topic of itemsOf(at(tree, 'topics'))) {
    const [Topic, rows] = [textAt(topic, 'topic'), itemsOf(at(topic, 'partitions'))];
    listing.readRecord({ Topic, PartitionCount: String(rows.length) }, placeOf(topic));
    for (const row of rows) {
      const [Partition, Leader] = [textAt(row, 'partition'), textAt(row, 'leader')];
      const [Replicas, Isr] = [ids(at(row, 'replicas')).join(), ids(at(row, 'isrs')).join()];
      listing.readRecord({ Topic, Partition, Leader, Replicas, Isr, Elr: '' }, placeOf(row));
    }
  }
}
