import type { BrokerView, ClusterView, VoterView } from '@offset-zero/sim';
import type { BrokerState } from '../../../i18n/kit/index.ts';
import type { Thing } from '../desk.ts';

/** Gives the click handler that opens a thing's actions beside it. */
export type Inspect = (thing: Thing) => (event: { currentTarget: HTMLElement }) => void;

export interface BoardParts {
  view: ClusterView;
  /** In the order of their columns. */
  brokers: BrokerView[];
  inspect: Inspect;
}

export function voterOf({ quorum }: ClusterView, id: number): VoterView | undefined {
  return quorum?.voters.find((voter) => voter.id === id);
}

export function racksOf(brokers: readonly BrokerView[]): (string | null)[] {
  return [...new Set(brokers.map(({ rack }) => rack))];
}

/** The brokers of a rack stand side by side. */
export function byRack(brokers: readonly BrokerView[]): BrokerView[] {
  return racksOf(brokers).flatMap((rack) => brokers.filter((broker) => broker.rack === rack));
}

/** Null for a broker that is well. */
export function troubleOf({ status, downCause, isolated }: BrokerView | VoterView): BrokerState | null {
  if (status !== 'running') return status === 'down' ? (downCause ?? 'kill') : status;
  return isolated ? 'isolated' : null;
}
