import {
  type Experiment,
  ExperimentError,
  type SettingValue,
  settingAt,
  stepsAndActions,
  unlessRefused,
  withSettings,
} from '@offset-zero/sim';
import type { ViewName } from '../../scene/view-names.ts';

/** The views and switches that suit an experiment. */

type Need = (experiment: Experiment) => boolean;

const always: Need = () => true;
const writes: Need = (experiment) => stepsAndActions(experiment).some(({ type }) => type === 'send');
const reads: Need = ({ consumers }) => consumers.length > 0;
const transacts: Need = ({ producers }) => producers.some(({ settings }) => settings['transactional.id']);
const replicates: Need = ({ topics }) => (topics[0]?.replicas[0]?.length ?? 0) > 1;

/** Those that can tell anybody's run. The rest were drawn for one lesson's cluster, and a scene's file can still name them. */
const NEEDS = {
  stage: always,
  'broker-map': always,
  copies: always,
  fates: writes,
  attempts: writes,
  'write-order': writes,
  bookmarks: reads,
  lag: reads,
  group: reads,
  'group-load': reads,
  'poll-clocks': reads,
  'transaction-log': transacts,
  'isr-timer': replicates,
  exchange: replicates,
  epochs: replicates,
  quorum: ({ controllers }) => controllers !== undefined,
  'retained-log': writes,
} satisfies Partial<Record<ViewName, Need>>;

export type OfferedView = keyof typeof NEEDS;

export function viewsFor(experiment: Experiment): OfferedView[] {
  return (Object.keys(NEEDS) as OfferedView[]).filter((view) => NEEDS[view](experiment));
}

const SWITCHES: Record<'producers' | 'topics' | 'consumers', Record<string, SettingValue[]>> = {
  producers: { acks: ['0', '1', 'all'], 'enable.idempotence': [false, true] },
  topics: { 'min.insync.replicas': [1, 2, 3], 'unclean.leader.election.enable': [false, true] },
  consumers: {
    'enable.auto.commit': [false, true],
    'max.poll.records': [1, 500],
    'max.poll.interval.ms': [300_000, 600_000],
  },
};

/** The values to choose from by each setting's address. One switch serves all the owners, if they agree now. */
export function switchesFor(experiment: Experiment): Record<string, SettingValue[]> {
  const offered = (['producers', 'topics', 'consumers'] as const).flatMap((kind) =>
    Object.entries(SWITCHES[kind]).flatMap(([setting, usual]) => {
      const own = experiment[kind].map(({ name }) => `${name}/${setting}`);
      const isShared = new Set(own.map((address) => String(settingAt(experiment, address)))).size === 1;
      return (isShared ? [setting] : own).map((address): [string, SettingValue[]] => {
        const now = settingAt(experiment, address) ?? '';
        const isUsual = usual.some((value) => String(value) === String(now));
        const values = isUsual ? usual : [...usual, now].sort((a, b) => Number(a) - Number(b));
        const isAllowed = (value: SettingValue): unknown =>
          unlessRefused(ExperimentError, () => withSettings(experiment, { [address]: value }));
        return [address, values.filter(isAllowed)];
      });
    }),
  );
  return Object.fromEntries(offered.filter(([, values]) => values.length > 1));
}
