import type { SettingValue } from '../../engine/experiment/settings.ts';
import { LABEL } from './listing-lines.ts';
import type { Entry } from './properties.ts';
import { placeOf, type Report } from './report.ts';
import { DRAWN, type ImportedTopic, type ListingRemark, type Place, type RecognisedInput } from './types.ts';
import { readTopicSetting } from './values.ts';

/** A value may hold commas too, as `cleanup.policy=compact,delete` does. */
const BETWEEN_CONFIGS = /,\s*(?=[a-z][\w.-]{0,200}=)/;
/** Several times as many as a topic can have. */
const MOST_CONFIGS = 500;

type Fields = Map<string, string>;

interface Draft {
  place: Place;
  count?: number;
  /** Given if the header goes on to the topic's settings. */
  header?: { factor: number };
  /** Whether `kafka-configs.sh` has listed its settings. */
  isDescribed?: boolean;
  partitions: Map<number, number[]>;
  states: Map<number, PartitionState>;
  settings: Record<string, SettingValue>;
}

/** A partition at the moment of the listing. */
export interface PartitionState extends Place {
  hasLeader: boolean;
  inSync: number;
}

export interface ListedTopic extends ImportedTopic {
  states: ReadonlyMap<number, PartitionState>;
  /** Whether the listing says which of its settings differ from Kafka's defaults. */
  hasHeader: boolean;
}

export function isTopicName(name: string): boolean {
  return /^(?!\.\.?$)[\w.-]{1,249}$/.test(name);
}

/** Gathers the output of `kafka-topics.sh --describe`, which may come in several pieces. */
export class Listing {
  /** Where each source's listing begins. */
  readonly inputs: RecognisedInput[] = [];
  /** The brokers that a listing names by themselves, which may hold no copy. */
  readonly brokers = new Set<number>();
  /** A row with no `Elr:`, or with `N/A`. A blank one is printed with the feature on or off. */
  lacksElr = false;
  /** The first row that names an eligible replica or a last known one. */
  elrInUse: Place | undefined;
  readonly #report: Report;
  readonly #drafts = new Map<string, Draft>();
  readonly #remarks = new Map<ListingRemark, { examples: Set<string>; place: Place }>();

  constructor(report: Report) {
    this.#report = report;
  }

  /** A chat may have run several lines together, so each `Topic:` begins a record. */
  read(text: string, place: Place): void {
    const parts = text.split(LABEL);
    let fields: Fields | undefined;
    for (let index = 1; index < parts.length; index += 2) {
      if (parts[index] === 'Topic') {
        if (fields) this.#readRecord(fields, place);
        fields = new Map();
      }
      fields?.set(parts[index] as string, (parts[index + 1] as string).trim());
    }
    if (fields) this.#readRecord(fields, place);
  }

  /** A header or a row of another tool's listing, under the labels of Kafka's own. */
  readRecord(fields: Record<string, string | undefined>, place: Place): void {
    this.#readRecord(new Map(Object.entries(fields).map(([label, value]) => [label, value ?? ''])), place);
  }

  knowSettings(topic: string, place: Place): void {
    this.#draftOf(topic, place).isDescribed = true;
  }

  configure(topic: string, entry: Entry): void {
    readTopicSetting(this.#draftOf(topic, entry).settings, entry, this.#report);
  }

  /** The topics that have partitions. Call it once, when all has been read. */
  finish(): ListedTopic[] {
    const topics: ListedTopic[] = [];
    for (const [name, { place, header, count, isDescribed, partitions, states, settings }] of this.#drafts) {
      // Left out, a topic with one copy or a minimum of 1 would go unnoticed.
      if (partitions.size === 0 && this.#report.problems.length === 0)
        this.#report.refuse({ code: 'no-partitions', ...place });
      if (partitions.size === 0) continue;
      if (partitions.size < (count ?? 1)) this.#remark('partitions-missing', name, place);
      if (!header && !isDescribed) this.#remark('configs-unknown', name, place);
      const rows = [...partitions].sort(([a], [b]) => a - b).map(([index, replicas]) => ({ index, replicas }));
      topics.push({ name, partitions: rows, states, settings, hasHeader: header !== undefined });
    }
    for (const [code, { examples, place }] of this.#remarks) {
      const [example = ''] = examples;
      this.#report.note({ code, count: examples.size, example, ...place });
    }
    const [first] = this.inputs;
    if (first && topics.length === 0 && this.#report.problems.length === 0) {
      this.#report.refuse({ code: 'no-partitions', ...placeOf(first) });
    }
    return topics;
  }

  #recognise(place: Place): void {
    if (this.inputs.at(-1)?.file !== place.file) this.inputs.push({ kind: 'listing', ...placeOf(place) });
  }

  #draftOf(topic: string, place: Place): Draft {
    this.#recognise(place);
    const draft = this.#drafts.get(topic) ?? {
      place: placeOf(place),
      partitions: new Map(),
      states: new Map(),
      settings: {},
    };
    this.#drafts.set(topic, draft);
    return draft;
  }

  #remark(code: ListingRemark, example: string, place: Place): void {
    const remark = this.#remarks.get(code) ?? { examples: new Set(), place };
    remark.examples.add(example);
    this.#remarks.set(code, remark);
  }

  #readRecord(fields: Fields, place: Place): void {
    const topic = fields.get('Topic') ?? '';
    this.#recognise(place);
    if (!isTopicName(topic)) {
      this.#report.refuse({ code: 'broken-row', field: 'Topic', ...place });
      return;
    }
    if (fields.get('MarkedForDeletion') === 'true') this.#remark('being-deleted', topic, place);
    else if (fields.has('PartitionCount')) this.#readHeader(topic, fields, place);
    else this.#readRow(topic, fields, place);
  }

  #readHeader(topic: string, fields: Fields, place: Place): void {
    const [partitionCount, factor] = [Number(fields.get('PartitionCount')), Number(fields.get('ReplicationFactor'))];
    const draft = this.#draftOf(topic, place);
    draft.count = partitionCount;
    if (fields.has('Configs')) draft.header = { factor };
    this.#report.suspect(fields.get('Configs') ?? '', place);
    const configs = (fields.get('Configs') ?? '').replaceAll('`', '').split(BETWEEN_CONFIGS, MOST_CONFIGS + 1);
    if (configs.length > MOST_CONFIGS) this.#report.refuse({ code: 'broken-row', field: 'Configs', ...place });
    for (const config of configs) {
      const equals = config.indexOf('=');
      const name = config.slice(0, equals).trim();
      if (equals > 0) this.configure(topic, { ...place, name, written: name, value: config.slice(equals + 1).trim() });
    }
  }

  #readRow(topic: string, fields: Fields, place: Place): undefined {
    const report = this.#report;
    const number = fields.get('Partition') ?? '';
    if (!/^\d{1,9}$/.test(number)) return report.refuse({ code: 'broken-row', field: 'Partition', ...place });
    const draft = this.#draftOf(topic, place);
    const listed = readIds(fields.get('Replicas'));
    // With nothing after it, the list may have been cut short.
    const isCut = !fields.has('Isr') && listed.length < (draft.header?.factor ?? 0);
    const [removing, observers] = [readIds(fields.get('Removing Replicas')), readIds(fields.get('Observers'))];
    const leaving = new Set([...removing, ...observers]);
    const replicas = listed.filter((id) => !leaving.has(id));
    if (isCut || replicas.length === 0) return report.refuse({ code: 'broken-row', field: 'Replicas', ...place });
    if (replicas.length > DRAWN.brokers) {
      return report.refuse({ code: 'too-many-copies', factor: replicas.length, ...place });
    }
    const partition = `${topic}-${Number(number)}`;
    const earlier = draft.partitions.get(Number(number));
    if (earlier && String(earlier) !== String(replicas)) {
      return report.refuse({ code: 'listed-twice', partition, ...place });
    }
    draft.partitions.set(Number(number), replicas);

    const leader = fields.get('Leader') ?? String(replicas[0]);
    const isr = fields.has('Isr') ? readIds(fields.get('Isr')) : replicas;
    if (!/^(\d+|-1|none)$/.test(leader)) return report.refuse({ code: 'broken-row', field: 'Leader', ...place });
    if (isr.length === 0 && fields.get('Isr')) return report.refuse({ code: 'broken-row', field: 'Isr', ...place });
    draft.states.set(Number(number), { hasLeader: /^\d+$/.test(leader), inSync: isr.length, ...place });
    if (fields.has('Adding Replicas') || removing.length > 0) this.#remark('reassigning', partition, place);
    else if (!/^\d+$/.test(leader)) this.#remark('no-leader', partition, place);
    else if (replicas.some((id) => !isr.includes(id))) this.#remark('isr-shrunk', partition, place);
    else if (Number(leader) !== replicas[0]) this.#remark('other-leader', partition, place);
    if (observers.length > 0) this.#remark('observers', partition, place);
    if (fields.has('Isr') && (fields.get('Elr') ?? 'N/A') === 'N/A') this.lacksElr = true;
    if (['Elr', 'LastKnownElr'].some((label) => readIds(fields.get(label)).length > 0)) this.elrInUse ??= place;
    return undefined;
  }
}

/** Empty unless the text is a list of different broker ids. */
function readIds(text: string = ''): number[] {
  const parts = text.split(',').map((part) => part.trim());
  const ids = parts.map(Number);
  return parts.every((part) => /^\d{1,10}$/.test(part)) && new Set(ids).size === ids.length ? ids : [];
}
