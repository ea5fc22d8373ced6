import type { DownCause, Fate, SendResult } from '@offset-zero/sim';

export type BrokerState =
  DownCause | 'starting' | 'stopping' | 'isolated' | 'cut' | 'slow' | 'leader' | 'follower' | 'waiting';

type BrokerAction = 'stop' | 'kill' | 'power-off' | 'wipe' | 'isolate' | 'start';
type OtherAction = 'send' | 'cut' | 'slow' | 'heal' | 'elect' | 'drop-response' | 'poll' | 'commit' | 'close' | 'crash';

export interface KitMessages {
  play: string;
  pause: string;
  stepBack: string;
  stepForward: string;
  reset: string;
  undo: string;
  moment: string;
  speed(factor: string): string;

  narration: string;
  narrationEmpty: string;
  details: string;
  why: string;
  reasons: string;

  ledger: string;
  ledgerColumns: [record: string, result: string, fate: string];
  results: Record<SendResult, string>;
  fates: Record<Fate, string>;
  failedButWritten: string;

  producer: string;
  consumer: string;
  inGroup(group: string): string;
  consumerStatus: Record<'closed' | 'crashed', string>;
  position(consumers: string): string;
  broker(id: number): string;
  /** About eleven letters fit. */
  brokerStates: Record<BrokerState, string>;
  noLeader: string;
  epoch(epoch: number): string;
  isrSize(size: number, minimum: number): string;
  replicaSummary(replica: { isInIsr: boolean | null; values: string[]; watermark: number | null }): string;
  unflushedLegend: string;
  health: Record<'underReplicated' | 'underMinIsr' | 'offline', string>;

  actions: Record<BrokerAction | OtherAction, string>;
  key: string;
  value: string;
  send: string;
  refusals: Record<'settings-conflict' | 'too-large', string>;
  mendAll: string;
  invitation: string;
  openRun: string;
  /** For a question that has no answer yet. */
  openSetup: string;
  copyLink: string;
  notLoaded: string;
  verified(kafkaVersion: string): string;
  originalVerified(kafkaVersion: string): string;
}
