import {
  ACTIVE_CONTROLLER,
  ACTIVE_CONTROLLER_NAME,
  type BrokerSpec,
  ELR_FEATURE,
  type Experiment,
  type Fact,
  hasElr,
  type LedgerEntry,
  resolveBrokerSettings,
  resolveConsumerSettings,
  resolveProducerSettings,
  resolveTopicSettings,
  type Step,
  type TimedAction,
} from '@offset-zero/sim';
import { nodesIn } from '../../../i18n/quiz/step-parts.ts';
import { canonical } from './identity.ts';
import { isHorizon } from './workspace.ts';

export interface SettingDifference {
  /** Empty for the cluster as a whole. */
  owner: string;
  name: string;
  /** Null on the side that has no such topic or client. */
  values: [string | null, string | null];
}

type Values = Record<string, unknown>;

/** Each owner's values in force, with those that say what it is before those that tune it. */
function ownersOf(experiment: Experiment): Map<string, [Values, Values]> {
  const { seed, brokers, controllers, config, topics, producers, consumers } = experiment;
  const broker = { ...resolveBrokerSettings(config), [ELR_FEATURE]: Number(hasElr(experiment)) };
  const listed = (nodes: BrokerSpec[] = []): string =>
    nodes.map(({ id, rack }) => (rack === null ? id : `${id} (${rack})`)).join(', ') || '—';
  const owners = new Map<string, [Values, Values]>([
    ['broker/', [{ brokers: listed(brokers), controllers: listed(controllers), seed }, broker]],
  ]);
  for (const { name, replicas, settings } of topics) {
    const placement = replicas.map((ids) => ids.join(':')).join(', ');
    owners.set(`topic/${name}`, [{ replicas: placement }, resolveTopicSettings(settings, broker)]);
  }
  for (const { name, settings } of producers) {
    const resolved = resolveProducerSettings(settings);
    owners.set(`producer/${name}`, [{ acks: resolved.acks }, resolved]);
  }
  for (const { name, topic, group, settings } of consumers) {
    owners.set(`consumer/${name}`, [{ topic, 'group.id': group }, resolveConsumerSettings(settings)]);
  }
  return owners;
}

/** Compares the values in force, so a default that one side spells out is no difference. */
export function settingDifferences(a: Experiment, b: Experiment): SettingDifference[] {
  const sides = [ownersOf(a), ownersOf(b)];
  return [...new Set(sides.flatMap((side) => [...side.keys()]))].flatMap((key) => {
    const isOnBoth = sides.every((side) => side.has(key));
    const [left, right] = sides.map((side): Values => {
      const [essence, tuning] = side.get(key) ?? [];
      return { ...essence, ...(isOnBoth && tuning) };
    }) as [Values, Values];
    const text = (value: unknown): string | null => (value === undefined ? null : String(value));
    return Object.keys({ ...left, ...right })
      .filter((name) => left[name] !== right[name])
      .map((name): SettingDifference => {
        return { owner: key.slice(key.indexOf('/') + 1), name, values: [text(left[name]), text(right[name])] };
      });
  });
}

function onlyIn<Item>(items: readonly Item[], others: readonly Item[]): Item[] {
  const unmatched = others.map(canonical);
  return items.filter((item) => {
    const index = unmatched.indexOf(canonical(item));
    if (index >= 0) unmatched.splice(index, 1);
    return index < 0;
  });
}

export function ownActions(experiment: Experiment, other: Experiment): TimedAction[] {
  return onlyIn(experiment.actions, other.actions).filter((action) => !isHorizon(action));
}

export function ownSteps(experiment: Experiment, other: Experiment): Step[] {
  return onlyIn(experiment.steps, other.steps).filter(({ type }) => type !== 'mark');
}

/** The records that both runs sent and that fared differently. A record is known by its sender and its content. */
export function fateDifferences(a: readonly LedgerEntry[], b: readonly LedgerEntry[]): [LedgerEntry, LedgerEntry][] {
  const keyOf = ({ producer, topic, key, value }: LedgerEntry): string => JSON.stringify([producer, topic, key, value]);
  const others = new Map<string, LedgerEntry[]>();
  for (const entry of b) others.set(keyOf(entry), [...(others.get(keyOf(entry)) ?? []), entry]);
  return a.flatMap((entry): [LedgerEntry, LedgerEntry][] => {
    const other = others.get(keyOf(entry))?.shift();
    return other && (other.fate !== entry.fate || other.result !== entry.result) ? [[entry, other]] : [];
  });
}

/** The first fact on each side where the runs part ways, or null if they never do. One side may have ended by then. */
export function partingFacts(a: readonly Fact[], b: readonly Fact[]): [Fact | undefined, Fact | undefined] | null {
  // Facts are numbered in each run, so one detail more would make all later ones look different.
  const told = (fact?: Fact): string => JSON.stringify({ ...fact, id: 0, cause: 0 });
  for (let index = 0; index < Math.max(a.length, b.length); index++) {
    if (told(a[index]) !== told(b[index])) return [a[index], b[index]];
  }
  return null;
}

function settingCaption({ name, values: [value] }: SettingDifference): string {
  return ['replicas', 'brokers', 'controllers'].includes(name) ? `${name}=…` : `${name}=${value}`;
}

function stepCaption(step: Step): string {
  const nodes = nodesIn(step).map((id) => (id === ACTIVE_CONTROLLER ? ACTIVE_CONTROLLER_NAME : id));
  if ('brokers' in step || 'link' in step) return `${step.type} ${nodes.join('link' in step ? '–' : ',')}`;
  return 'by' in step && step.type !== 'send' ? `${step.type} ${step.by}` : step.type;
}

/** A few words in the file's own terms that tell a branch from the first one: `acks=all`, `kill 2`. */
export function captionOf(experiment: Experiment, first: Experiment): string {
  const [setting] = settingDifferences(experiment, first).filter(({ values }) => values[0] !== null);
  const own = ownActions(experiment, first);
  const actions = own.length > 0 ? own : experiment.actions.filter((action) => !isHorizon(action));
  const action = actions.findLast(({ step }) => !['send', 'start', 'heal'].includes(step.type)) ?? actions.at(-1);
  const step =
    action?.step ??
    ownSteps(experiment, first).find(
      (scripted) => 'brokers' in scripted || 'link' in scripted || scripted.type === 'drop-response',
    );
  const parts = [setting && settingCaption(setting), step && stepCaption(step)];
  return parts.filter(Boolean).join(' · ');
}
