import type { BrokerFault, SettingLevel } from '@offset-zero/sim';

export type ActionName =
  | BrokerFault
  | 'reconnect'
  | 'cut'
  | 'slow'
  | 'heal'
  | 'heal-all'
  | 'send'
  | 'stop-stream'
  | 'drop-response'
  | 'consume'
  | 'poll'
  | 'hold'
  | 'process'
  | 'pause'
  | 'commit'
  | 'seek'
  | 'close'
  | 'crash'
  | 'kill-leader'
  | 'elect-preferred'
  | 'elect-unclean'
  | 'alter'
  | 'add-partitions';

type Limit =
  | 'brokers'
  | 'partitions'
  | 'producers'
  | 'consumers'
  | 'records'
  | 'characters'
  | 'steps'
  | 'marks'
  | 'events'
  | 'branches';
type Preset = 'three-racks' | 'leader-only' | 'shared-rack' | 'nine-brokers' | 'groups' | 'empty';
type Measure =
  | 'sent'
  | 'acked'
  | 'failed'
  | 'pending'
  | 'lost'
  | 'duplicated'
  | 'reordered'
  | 'unavailable'
  | 'read'
  | 'read-twice'
  | 'skipped'
  | 'expired'
  | 'compacted'
  | 'slowestMs';
type Field =
  | 'name'
  | 'rack'
  | 'topic'
  | 'partition'
  | 'partitions'
  | 'factor'
  | 'count'
  | 'every'
  | 'size'
  | 'delay'
  | 'perRecord'
  | 'seekTo'
  | 'offset'
  | 'ago'
  | 'setting'
  | 'newValue'
  | 'total';

export interface PlaygroundMessages {
  invitation: string;
  canItLose: string;
  close: string;
  loading: string;
  notLoaded: string;
  skip: string;
  /** About seven letters fit. */
  skipShort: string;
  legend: Record<'leader' | 'inside' | 'outside' | 'watermark' | 'end', string>;
  goTo(time: string): string;
  limit(limit: Limit, most: number): string;
  limited: Record<Limit, string>;
  views: string;
  tabs: Record<'story' | 'differences' | 'logs' | 'setup' | 'script' | 'search' | 'text', string>;
  dialogs: Record<'library' | 'import', { button: string; title: string }>;
  presets: Record<Preset, { title: string; text: string }>;
  library: Record<'examples' | 'file' | 'saved' | 'keeping' | 'newer' | 'current' | 'confirm', string> & {
    size(brokers: number, branches: number): string;
    remove(name: string): string;
  };
  notices: Record<'unchanged' | 'copied' | 'shelved' | 'found' | 'backToSearch' | 'fixed' | 'tab' | 'full', string> & {
    forked(from: string, to: string): string;
  };
  waiting: Record<'title' | 'used' | 'cancel' | 'cancelled', string>;
  branches: Record<'title' | 'fork' | 'comparison' | 'choose' | 'apart' | 'undo' | 'redo', string> &
    Record<'name' | 'compareWith' | 'remove', (letter: string) => string>;
  board: Record<'broker' | 'running' | 'network', string> & {
    rack(name: string): string;
    partition(name: string): string;
    link(link: readonly number[]): string;
  };
  inspector: Record<
    'playsOn' | 'submit' | 'unnoticed' | 'linksTo' | 'chooseLink' | 'linkWell' | 'linkCut' | 'notMember' | 'logs',
    string
  > & {
    settings: Record<SettingLevel, string>;
    holds(replicas: number, leaders: number): string;
    rack(brokers: number[]): string;
    linkSlow(delay: string): string;
    sent(sent: number, pending: number, failed: number): string;
    reading(topic: string, partitions: string[], unread: number): string;
  };
  actions: Record<ActionName, [title: string, text: string]>;
  fields: Record<Field, string> & { seekTargets: Record<'earliest' | 'latest' | 'offset' | 'ago', string> };
  setup: Record<'cluster' | 'effect' | 'addBroker' | 'spread' | 'placement' | 'seed' | 'group' | 'reset', string> & {
    kinds: Record<Exclude<SettingLevel, 'broker'>, { plural: string; add: string; remove: string }>;
    brokers(count: number): string;
    removeBroker(id: number): string;
    idle(brokers: number[]): string;
    writeTo(topic: string): string;
    writesTo(topic: string): string;
  };
  groups: {
    title(group: string, isRebalancing: boolean): string;
    columns: [partition: string, owner: string, position: string, commit: string, lag: string];
  };
  script: Record<'actions' | 'noActions' | 'steps' | 'noSteps' | 'remove', string>;
  differences: Record<'causes' | 'same' | 'setting' | 'parting' | 'nothingMore' | 'outcome' | 'records', string> & {
    measures: Record<Measure, string>;
    faredDifferently(count: number, shown: number): string;
  };
}
