import { type BrokerFault, type Experiment, recordOfStep, type SendStep, type Step } from '@offset-zero/sim';

/** A wait is shown as the time before the next step, and a mark by the quiz's own name for it. */
export type ToldStep = Exclude<Step, { type: 'wait' | 'mark' }>;

export type NodeStep = Extract<Step, { type: BrokerFault | 'cut' | 'slow' | 'heal' }>;

export function nodesIn(step: Step): readonly number[] {
  if (step.type === 'heal') return step.target === 'all' ? [] : [step.target].flat();
  if ('link' in step) return step.link;
  return 'brokers' in step ? step.brokers : [];
}

export const isBroker = ({ brokers }: Experiment, node: number): boolean => brokers.some(({ id }) => id === node);

/** Whether it names the active controller, or a node that is only a controller. */
export function namesController(experiment: Experiment, step: Step): step is NodeStep {
  return nodesIn(step).some((node) => !isBroker(experiment, node));
}

const MOST_LISTED = 3;

/** A template that prints this text as code, whatever it holds. */
export function code(text: string | number | null): string {
  return `\`${text === '' ? '""' : String(text).replace(/[\\{}`*]/g, '\\$&')}\``;
}

const MOST_REPLICA_LISTS = 8;

/** Each partition's brokers in brief. A question about failures can't be answered without them. */
export function replicaLists(replicas: readonly (readonly number[])[]): string {
  const lists = replicas.slice(0, MOST_REPLICA_LISTS).map((ids, index) => code(`P${index}:\u00a0${ids}`));
  return `${lists.join(' ')}${replicas.length > MOST_REPLICA_LISTS ? ' …' : ''}`;
}

/** The distinct keys or values of a send: all of a few, or the first and the last. */
export function sentTexts(step: SendStep, field: 'key' | 'value'): string {
  const last = (step.count ?? 1) - 1;
  const numbers = last < MOST_LISTED ? Array.from({ length: last + 1 }, (_, n) => n) : [0, last];
  const texts = new Set(numbers.map((n) => code(recordOfStep(step, n)[field])));
  return [...texts].join(last < MOST_LISTED ? ', ' : '…');
}

export function assignments(values: object): string {
  return Object.entries(values)
    .map(([name, value]) => code(`${name}=${value}`))
    .join(', ');
}
