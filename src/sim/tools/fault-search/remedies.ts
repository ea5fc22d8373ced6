import { placeReplicas } from '../../engine/experiment/placement.ts';
import { SETTINGS, type SettingValue } from '../../engine/experiment/settings.ts';
import { isInternalTopic } from '../../engine/experiment/transactions.ts';
import type { BrokerSpec, Experiment } from '../../engine/experiment/types.ts';
import { type SettingChanges, settingAt } from '../../formats/experiment/change.ts';
import { SEARCH_LIMITS } from './types.ts';

/** The changes of settings that are worth trying. Only a search says which of them help. */

const MOST_CHANGES = 5;
/** How many copies a new placement may add. */
const MOST_ADDED_COPIES = 2;

interface Lever {
  address: string;
  values: SettingValue[];
  /** Among equally many changes, those that an operator would least like to make go last. */
  cost: number;
}

export function racksIn(brokers: readonly BrokerSpec[], ids: readonly number[]): Set<string | number> {
  return new Set(ids.map((id) => brokers.find((broker) => broker.id === id)?.rack ?? id));
}

/** As many racks as there can be. Moving a replica copies its data, so those that add a rack stay where they are. */
export function widened(
  brokers: readonly BrokerSpec[],
  ids: readonly number[],
  partition: number,
  copies: number,
): number[] {
  const candidates = [...new Set([...ids, ...placeReplicas(brokers, partition, brokers.length)])];
  const spread: number[] = [];
  for (const id of candidates) if (racksIn(brokers, [...spread, id]).size > spread.length) spread.push(id);
  return [...new Set([...spread, ...candidates])].slice(0, copies);
}

function placementsOf({ brokers, topics }: Experiment, topic: string): string[] {
  const partitions = topics.find(({ name }) => name === topic)?.replicas ?? [];
  const factor = Math.max(...partitions.map(({ length }) => length));
  const most = Math.min(brokers.length, factor + MOST_ADDED_COPIES, SEARCH_LIMITS.replicas);
  const placements: string[] = [];
  for (let copies = factor; copies <= most; copies++) {
    const placed = partitions.map((ids, index) => {
      const wider = widened(brokers, ids, index, copies);
      return ids.length < copies || racksIn(brokers, ids).size < racksIn(brokers, wider).size ? wider : ids;
    });
    placements.push(placed.map((ids) => ids.join(':')).join(','));
  }
  return placements;
}

function leversOf(setup: Experiment, topic: string, producer: string): Lever[] {
  const placements = placementsOf(setup, topic);
  const widest = String(placements.at(-1) ?? settingAt(setup, `${topic}/replicas`));
  const factor = Math.max(...widest.split(',').map((ids) => ids.split(':').length));
  const placing = { address: `${topic}/replicas`, values: placements, cost: 4 };
  const minimum = Number(settingAt(setup, `${topic}/min.insync.replicas`));
  // Lost commits are not searched for, so nothing would show the price of acknowledging one copy.
  if (isInternalTopic(setup, topic))
    return [placing, { address: `${topic}/min.insync.replicas`, values: minimum > 2 ? [2] : [], cost: 1 }];
  const ofProducer = (name: keyof typeof SETTINGS.producer, cost: number, ...values: SettingValue[]): Lever => ({
    address: `${producer}/${name}`,
    values,
    cost,
  });
  const raised = (name: 'retries' | 'delivery.timeout.ms' | 'request.timeout.ms'): Lever => {
    const usual = SETTINGS.producer[name].default;
    return ofProducer(name, 2, ...(Number(settingAt(setup, `${producer}/${name}`)) < usual ? [usual] : []));
  };
  const inFlight = 'max.in.flight.requests.per.connection';
  const isOverFive = Number(settingAt(setup, `${producer}/${inFlight}`)) > 5;
  const given = setup.producers.find(({ name }) => name === producer)?.settings;
  // The nearest first: 3 should become 2, even where a narrow search would let 1 pass.
  const minimums = Array.from({ length: factor }, (_, index) => factor - index).sort(
    (a, b) => Math.abs(a - minimum) - Math.abs(b - minimum),
  );
  const levers: Lever[] = [
    ofProducer('acks', 1, 'all'),
    // Unless it was turned off by name, it comes on by itself with the settings that it needs.
    ofProducer('enable.idempotence', 1, ...(given?.['enable.idempotence'] === false ? [true] : [])),
    {
      address: `${topic}/min.insync.replicas`,
      values: minimums,
      cost: 1,
    },
    { address: `${topic}/unclean.leader.election.enable`, values: [false], cost: 1 },
    raised('retries'),
    raised('delivery.timeout.ms'),
    raised('request.timeout.ms'),
    ofProducer(inFlight, 3, ...(isOverFive ? [5, 1] : [1])),
    placing,
    { address: `${topic}/flush.messages`, values: [1], cost: 6 },
  ];
  return levers.map((lever) => ({
    ...lever,
    values: lever.values.filter((value) => value !== settingAt(setup, lever.address)),
  }));
}

/** Every set of changes for one topic and producer: the fewest changes first, and the cheapest among those. */
export function remediesFor(setup: Experiment, topic: string, producer: string): SettingChanges[] {
  let sets = [{ changes: {} as SettingChanges, size: 0, cost: 0 }];
  for (const { address, values, cost } of leversOf(setup, topic, producer)) {
    const longer = sets
      .filter(({ size }) => size < MOST_CHANGES)
      .flatMap((set) =>
        values.map((value) => ({
          changes: { ...set.changes, [address]: value },
          size: set.size + 1,
          cost: set.cost + cost,
        })),
      );
    sets = [...sets, ...longer];
  }
  return sets
    .slice(1)
    .sort((a, b) => a.size - b.size || a.cost - b.cost)
    .map(({ changes }) => changes);
}
