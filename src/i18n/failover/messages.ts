export interface FailoverMessages {
  step(number: number, total: number): string;
  back: string;
  next: string;

  oldLeader: string;
  newLeader: string;
  freshRecords: string;
  parted(offset: number): string;
  question(offset: number, epoch: number): string;
  answer(epoch: number, endOffset: number): string;
  cut(offset: number, values: string): string;
  mended(offset: number): string;

  leaderless: string;
  node(id: number): string;
  down: string;
  stale: string;
  asked: string;
  repaired: string;
  readAsks: string;
  /** By the experiment's mark: what happened, and what each system made of it. */
  moments: Record<ComparedMoment, { event: string; kafka: string; leaderless: string }>;
  readRepaired(value: string, nodes: string): string;
  readLeftStale(value: string): string;
}

export type ComparedMoment = 'written' | 'unnoticed' | 'missed' | 'returned' | 'read';
