import { resolveBrokerSettings, resolveTopicSettings } from '../../engine/experiment/settings.ts';
import { isInternalTopic } from '../../engine/experiment/transactions.ts';
import type { Experiment } from '../../engine/experiment/types.ts';
import type { SearchScope } from '../../formats/search-scope.ts';
import { searchable } from './probes.ts';
import type { SearchReport } from './types.ts';
import { exposureIn, votersOf } from './voters.ts';

/** None of these harms from up to this many faults. */
export type Goal = Pick<SearchScope, 'harms' | 'faults'>;

function goalKey({ harms, faults }: Goal, shape: string): string {
  return `${harms} ${faults} ${shape}`;
}

export const isOnePair = ({ topics, producers }: Experiment): boolean => topics.length === 1 && producers.length === 1;

/** Equal for setups of one topic and producer whose searches are alike. */
export function shapeOf(alone: Experiment): string {
  const { brokers, config, topics, producers } = alone;
  const rackOf = (id: number): string | number => brokers.find((broker) => broker.id === id)?.rack ?? id;
  const spreads = topics[0]?.replicas.map((ids) => ids.map(rackOf).map((rack, _, racks) => racks.indexOf(rack)));
  const settings = resolveTopicSettings(topics[0]?.settings ?? {}, resolveBrokerSettings(config));
  const kind = topics.find(({ name }) => isInternalTopic(alone, name))?.name;
  const quorum = [votersOf(alone), [...new Set(topics[0]?.replicas.map(exposureIn(alone)))].sort()];
  return JSON.stringify([kind, [...new Set(spreads?.map(String))].sort(), settings, producers[0]?.settings, quorum]);
}

/** Searches that found nothing, by goal and shape. Setups that differ only in topics and brokers may share one. */
export class CleanShapes {
  readonly #reports = new Map<string, SearchReport>();

  get(alone: Experiment, goal: Goal): SearchReport | undefined {
    return this.#reports.get(goalKey(goal, shapeOf(alone)));
  }

  add(setup: Experiment, report: SearchReport): void {
    const alone = searchable(setup);
    const isClean = report.status === 'complete' && report.findings.length === 0;
    if (isClean && isOnePair(alone)) this.#reports.set(goalKey(report.scope, shapeOf(alone)), report);
  }
}
