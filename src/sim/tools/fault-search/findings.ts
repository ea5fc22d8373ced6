import type { Experiment, Step } from '../../engine/experiment/types.ts';
import { runExperiment } from '../../engine/run.ts';
import { HARMS, type Harm, type SearchScope } from '../../formats/search-scope.ts';
import { explain } from './explain.ts';
import { stepsAmong } from './faults.ts';
import { outsideTransactions, type Probe } from './probes.ts';
import { withOwnVoters } from './quorum.ts';
import { claimOf, type Script, shrink, unshrunk } from './shrink.ts';
import type { Hit } from './trial.ts';
import type { Finding, Work } from './types.ts';

interface Kept {
  finding: Finding;
  /** How many hits of this length were shrunk in the hope of a robust one. */
  tries: number;
}

const MOST_TRIES = 6;

/** The best finding so far for each probe and harm. Hits must come shortest first. */
export class Findings {
  readonly #setup: Experiment;
  readonly #scope: SearchScope;
  readonly #kept = new Map<Probe, Partial<Record<Harm, Kept>>>();
  /** Harms, producers and topics that have a finding from some probe. */
  readonly #covered = new Set<string>();

  constructor(setup: Experiment, scope: SearchScope) {
    this.#setup = outsideTransactions(setup);
    this.#scope = scope;
  }

  wants(probe: Probe, harm: Harm, faults: number): boolean {
    if (!this.#scope.harms.includes(harm) || (harm === 'outage' && faults > this.#scope.outageFaults)) return false;
    const { producer, topics } = probe.target;
    const kept = this.#kept.get(probe)?.[harm];
    if (!kept) return topics.some((topic) => !this.#covered.has(`${harm} ${producer} ${topic}`));
    return !kept.finding.robust && kept.finding.faults.length === faults && kept.tries < MOST_TRIES;
  }

  wantsAny(probe: Probe, faults: number): boolean {
    return HARMS.some((harm) => this.wants(probe, harm, faults));
  }

  *add(hit: Hit, isRough: boolean): Work<void> {
    const { probe, harm } = hit;
    const ofProbe = this.#kept.get(probe) ?? {};
    const earlier = ofProbe[harm];
    const { script, robust } = isRough ? unshrunk(hit) : yield* shrink(hit);
    const finding = earlier && !robust ? earlier.finding : createFinding(this.#setup, hit, script, robust);
    this.#kept.set(probe, { ...ofProbe, [harm]: { finding, tries: (earlier?.tries ?? 0) + 1 } });
    for (const topic of probe.target.topics) this.#covered.add(`${harm} ${probe.target.producer} ${topic}`);
  }

  /** The gravest harm first. */
  list(): Finding[] {
    return HARMS.flatMap((harm) => [...this.#kept.values()].flatMap((ofProbe) => ofProbe[harm]?.finding ?? []));
  }
}

/** Moves a probe's script back into the whole cluster: onto its real partition, and onto every broker of a rack. */
function inSetup(setup: Experiment, { probe, harm, faults }: Hit, script: Script): Experiment {
  const { topic, partition } = probe.target;
  const isAddressed = setup.topics.some(({ name, replicas }) => name === topic && replicas.length > 1);
  const brokersOf = (steps: Step[]): number[] => steps.flatMap((step) => ('brokers' in step ? step.brokers : []));
  const racks = faults
    .filter(({ on }) => on === 'rack')
    .map((fault) => ({
      kind: fault.kind,
      holders: brokersOf(stepsAmong(fault, probe.stage)),
      others: brokersOf(stepsAmong(fault, setup)).filter((id) => !probe.target.replicas.includes(id)),
    }));
  let sent = 0;
  const move = (step: Step): Step => {
    if (step.type === 'send') return { ...step, value: `v${++sent}`, ...(isAddressed && { partition }) };
    if (!('brokers' in step)) return step;
    const { type, brokers } = step;
    const joining = racks.filter(({ kind, holders }) =>
      type === 'start' ? brokers.includes(holders[0] as number) : type === kind && `${brokers}` === `${holders}`,
    );
    return { type, brokers: [...new Set([...brokers, ...joining.flatMap(({ others }) => others)])] };
  };
  return {
    ...setup,
    steps: script.steps.map(move),
    actions: script.actions.map(({ atMs, step }) => ({ atMs, step: move(step) })),
    settleMs: script.settleMs,
    expect: [claimOf(harm)],
    variants: {},
  };
}

function createFinding(setup: Experiment, hit: Hit, script: Script, robust: boolean): Finding {
  const { probe, harm, faults } = hit;
  const { experiment, caveats } = withOwnVoters(setup, harm, (cluster) => inSetup(cluster, hit, script));
  const told = explain(hit, runExperiment(experiment));
  return { ...probe.target, harm, faults, experiment, ...told, reasons: [...told.reasons, ...caveats], robust };
}
