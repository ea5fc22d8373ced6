import { stepsAndActions } from '../../engine/experiment/all-steps.ts';
import { resolveProducerSettings } from '../../engine/experiment/settings.ts';
import type { Experiment, Link, Step } from '../../engine/experiment/types.ts';
import { TOO_SLOW_MS } from '../../engine/nodes/controller/quorum/timing.ts';
import type { Fact } from '../../engine/protocol/facts.ts';

/** A point from which real Kafka may give another outcome than the run, for a reason that the engine knows of. */
export interface Approximation {
  kind: 'zero-linger' | 'empty-leader' | 'slow-voter' | 'unheard-metadata' | 'producer-id';
  atMs: number;
}

/** Real records that are sent back to back share batches even with no linger. */
function zeroLinger({ producers }: Experiment, steps: readonly Step[]): Approximation[] {
  const hasty = producers.filter(({ settings }) => settings['linger.ms'] === 0).map(({ name }) => name);
  const isBurst = (step: Step): boolean =>
    step.type === 'send' && hasty.includes(step.by) && (step.count ?? 1) > 1 && !step.flush && !step.everyMs;
  return steps.some(isBurst) ? [{ kind: 'zero-linger', atMs: 0 }] : [];
}

/** The engine elects a wiped replica of an offline partition at once. Kafka has a race there, or waits for minutes. */
function* emptyLeaders(facts: readonly Fact[]): Generator<Approximation> {
  const refilled = new Map<number, Set<string>>();
  for (const fact of facts) {
    if (fact.type === 'broker-down' && fact.how === 'wipe') refilled.set(fact.broker, new Set());
    if (fact.type === 'isr-changed') for (const broker of fact.added) refilled.get(broker)?.add(fact.partition);
    if (fact.type !== 'leader-elected' || fact.previous !== null || fact.basis === 'unclean') continue;
    if (refilled.get(fact.leader)?.has(fact.partition) === false) yield { kind: 'empty-leader', atMs: fact.atMs };
  }
}

function* ofQuorum(experiment: Experiment, facts: readonly Fact[]): Generator<Approximation> {
  const { brokers, controllers = [], producers } = experiment;
  const [down, isolated, cut] = [new Set<number>(), new Set<number>(), new Set<string>()];
  const nameOf = (link: Link): string => link.toSorted((a, b) => a - b).join();
  const reaches = (a: number, b: number): boolean =>
    a === b || !(isolated.has(a) || isolated.has(b) || cut.has(nameOf([a, b])));
  const running = (): number[] => brokers.flatMap(({ id }) => (down.has(id) ? [] : id));
  const isHeard = (voter: number | undefined): boolean =>
    voter !== undefined && running().some((broker) => reaches(broker, voter));
  const needsNewId = (producer: string): boolean => {
    const settings = resolveProducerSettings(producers.find(({ name }) => name === producer)?.settings ?? {});
    return settings['enable.idempotence'] && !settings['transactional.id'];
  };
  let active = controllers[0]?.id;
  for (const fact of facts) {
    const { atMs } = fact;
    switch (fact.type) {
      case 'broker-down':
        down.add(fact.broker);
        if (fact.broker === active) active = undefined;
        break;
      case 'broker-up':
        down.delete(fact.broker);
        break;
      case 'broker-isolated':
      case 'controller-isolated':
        isolated.add('broker' in fact ? fact.broker : fact.controller);
        break;
      case 'broker-reconnected':
      case 'controller-reconnected':
        isolated.delete('broker' in fact ? fact.broker : fact.controller);
        break;
      case 'link-cut':
        cut.add(nameOf(fact.link));
        break;
      case 'link-healed':
        cut.delete(nameOf(fact.link));
        break;
      case 'link-slowed':
        if (fact.delayMs >= TOO_SLOW_MS && controllers.some(({ id }) => fact.link.includes(id)))
          yield { kind: 'slow-voter', atMs };
        break;
      case 'controller-activated':
        active = fact.controller;
        break;
      case 'controller-down':
      case 'controller-resigned':
        if (fact.controller === active) active = undefined;
        break;
      case 'metadata-committed':
        if (running().length > 0 && !isHeard(fact.controller)) yield { kind: 'unheard-metadata', atMs };
        break;
      case 'producer-crashed':
        if (needsNewId(fact.producer) && !isHeard(active)) yield { kind: 'producer-id', atMs };
        break;
      case 'producer-initialised':
        if (fact.epoch === 0 && !isHeard(active)) yield { kind: 'producer-id', atMs };
    }
  }
}

/** The first of each kind, in order. Facts are read only where one could occur, since a large run must make them anew. */
export function approximationsIn(experiment: Experiment, run: { facts: readonly Fact[] }): Approximation[] {
  const steps = stepsAndActions(experiment);
  const all = [
    ...zeroLinger(experiment, steps),
    ...(steps.some(({ type }) => type === 'wipe') ? emptyLeaders(run.facts) : []),
    ...(experiment.controllers ? ofQuorum(experiment, run.facts) : []),
  ];
  return all.filter((one) => all.find(({ kind }) => kind === one.kind) === one).sort((a, b) => a.atMs - b.atMs);
}
