import type { BrokerView, ClusterView, Experiment, Link, LinkView, SendStep, Step, VoterView } from '@offset-zero/sim';

/** Turns the kinds of action that an author allows into the steps that a learner can take right now. */

export const ACTION_KINDS = [
  'send',
  'type',
  'stop',
  'kill',
  'power-off',
  'wipe',
  'isolate',
  'cut',
  'slow',
  'start',
  'heal',
  'elect',
  'drop-response',
  'poll',
  'commit',
  'close',
  'crash',
] as const;

export type ActionKind = (typeof ACTION_KINDS)[number];
export type ButtonKind = Exclude<ActionKind, 'type'>;

export interface Offer {
  /** Who or what it is done to; empty where there is nothing to choose. */
  target: string;
  step: Step;
  isPossible: boolean;
  isLeader?: boolean;
}

const SLOW_LINK_MS = 2000;
const REMEDIES: [ActionKind, ActionKind[]][] = [
  ['start', ['stop', 'kill', 'power-off', 'wipe']],
  ['heal', ['isolate', 'cut', 'slow']],
];

/** Whoever may break something may mend it. */
export function withRemedies(kinds: readonly ActionKind[]): ActionKind[] {
  const remedies = REMEDIES.filter(([, faults]) => faults.some((fault) => kinds.includes(fault)));
  return [...new Set([...kinds, ...remedies.map(([remedy]) => remedy)])];
}

/** A send like the producer's own first one, with a value that the run has not used. */
export function nextSend({ steps, topics }: Experiment, view: ClusterView, by: string): SendStep {
  const model = steps.find((step): step is SendStep => step.type === 'send' && step.by === by);
  const number = view.ledger.length;
  const key = model?.key?.replaceAll('{n}', String(number)) ?? null;
  return { type: 'send', by, to: model?.to ?? topics[0]?.name ?? '', key, value: `r${number}`, size: model?.size };
}

export function linksBetween(nodes: readonly { id: number }[]): Link[] {
  return nodes.flatMap((a, index) => nodes.slice(index + 1).map((b): Link => [a.id, b.id]));
}

export function faultOn({ links }: ClusterView, link: Link): LinkView | undefined {
  return links.find((known) => link.every((id) => known.link.includes(id)));
}

function linkOffers(kind: 'cut' | 'slow', view: ClusterView): Offer[] {
  return linksBetween(view.brokers).map((link) => {
    const fault = faultOn(view, link);
    const step: Step = kind === 'cut' ? { type: kind, link } : { type: kind, link, delayMs: SLOW_LINK_MS };
    return { target: link.join('–'), step, isPossible: kind === 'cut' ? !fault?.cut : !fault };
  });
}

/** The brokers, and then the nodes that are only controllers, which faults strike alike. */
export function nodesOf({ brokers, quorum }: ClusterView): (BrokerView | VoterView)[] {
  return [...brokers, ...(quorum?.voters.filter(({ isBroker }) => !isBroker) ?? [])];
}

export function offersOf(kind: ButtonKind, experiment: Experiment, view: ClusterView): Offer[] {
  const { partitions, producers, consumers, links, quorum } = view;
  const nodes = nodesOf(view);
  switch (kind) {
    case 'send':
      return producers.map(({ name }) => ({ target: name, step: nextSend(experiment, view, name), isPossible: true }));
    case 'drop-response':
      return producers.map(({ name }) => ({ target: name, step: { type: kind, to: name }, isPossible: true }));
    case 'cut':
    case 'slow':
      return linkOffers(kind, view);
    case 'heal': {
      const isPossible = links.length > 0 || nodes.some((node) => node.isolated);
      return [{ target: '', step: { type: kind, target: 'all' }, isPossible }];
    }
    case 'elect':
      return partitions.map(({ id, topic, index, leader }) => ({
        target: id,
        step: { type: kind, topic, partition: index, election: leader === null ? 'unclean' : 'preferred' },
        isPossible: true,
      }));
    case 'poll':
    case 'commit':
    case 'close':
    case 'crash':
      return consumers.map(({ name, status }) => ({
        target: name,
        step: { type: kind, by: name },
        isPossible: kind === 'poll' || status === 'member',
      }));
    default:
      return nodes.map(({ id, status, isolated, downCause }) => {
        const isDown = status === 'down';
        const possible = { start: isDown, isolate: !isolated, stop: status === 'running', kill: !isDown };
        return {
          target: String(id),
          step: { type: kind, brokers: [id] },
          // A disk can be lost, and a page cache too, after the process has died.
          isPossible: kind === 'wipe' || kind === 'power-off' ? !isDown || downCause !== kind : possible[kind],
          isLeader: id === quorum?.active || (partitions.length === 1 && partitions[0]?.leader === id),
        };
      });
  }
}
