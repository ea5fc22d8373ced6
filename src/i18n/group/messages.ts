export interface GroupMessages {
  caption(group: string, topic: string): string;
  rebalancing: string;
  partition: string;
  unread: string;
  processed: string;
  states: Record<'outside' | 'closed' | 'expelled' | 'reading' | 'waiting' | 'idle', string>;
  /** A crashed member, with the seconds that its session has left. */
  silent(seconds: number): string;
  holdings: Record<'owns' | 'stuck' | 'former', string>;
  plot: {
    lag: string;
    unread: string;
    summary(moment: string, lag: number, unread: number, peak: number): string;
  };
  add(name: string): string;
  close(name: string): string;
  crash(name: string): string;
  events: string;
}
